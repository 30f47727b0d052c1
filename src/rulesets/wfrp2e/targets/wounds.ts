import { counted, type Modifier, person, phrase, type Table, type World } from '../../../engine/index.ts';
import { CREATURES } from '../records/creatures.ts';

interface Wounding {
  readonly who: string;
  readonly had: number;
  readonly wounds: number;
  readonly rule: string;
  readonly reasons?: readonly Modifier[];
}

export function woundsOf(who: string, world: World): number {
  return world.creature(who, CREATURES).wounds;
}

/** Reports a loss of Wounds. What a creature cannot lose is a critical hit, which the GM looks up. */
export function reportWounds(table: Table, { who, had, wounds, rule, reasons }: Wounding): void {
  const left = Math.max(0, had - wounds);
  const excess = wounds - had;
  const beyond = excess > 0 ? ` The ${excess} beyond that ${excess === 1 ? 'makes' : 'make'} a critical hit.` : '';
  const state = left > 0 ? `, and has ${left} left.` : ` and is down.${beyond}`;
  const told = phrase`${person(who)} is ${left > 0 ? 'hurt' : 'down'}.`;
  table.say(rule, phrase`${person(who)} loses ${counted(had - left, 'Wound')}${state}`, {
    who,
    reasons,
    tone: 'bad',
    told,
  });
}

export function takeWounds(table: Table, who: string, lost: number): void {
  if (lost > 0) table.updateCreature(who, ({ wounds }) => ({ wounds: Math.max(0, wounds - lost) }), CREATURES);
}

export function loseWounds(table: Table, who: string, wounds: number, rule: string): void {
  if (table.reporting) reportWounds(table, { who, had: woundsOf(who, table), wounds, rule });
  takeWounds(table, who, wounds);
}

export function regainWounds(table: Table, who: string, wounds: number, rule: string): void {
  let gained = 0;
  const after = table.updateCreature(
    who,
    (creature) => {
      gained = Math.max(0, Math.min(wounds, creature.maxWounds - creature.wounds));
      return { wounds: creature.wounds + gained };
    },
    CREATURES,
  );
  const text = phrase`${person(who)} regains ${counted(gained, 'Wound')}, and has ${after.wounds} of ${after.maxWounds}.`;
  table.say(rule, text, { who, tone: 'good', told: phrase`${person(who)} is healed.` });
}
