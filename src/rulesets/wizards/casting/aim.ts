import { fixedSeconds, isGiven, isInstant, readAmount, readTerm } from '../../../effects/index.ts';
import {
  type Desk,
  effectModifiers,
  formatDuration,
  labelOf,
  type Modifier,
  phrase,
  spellName,
  type Text,
} from '../../../engine/index.ts';
import { type Edge, netEdge } from '../d20.ts';
import { isCantrip } from '../mage.ts';
import { rangeFeet, rangeText } from '../spell-text.ts';
import { categoryLabel } from '../vocabulary.ts';
import type { CastInput } from './cast-fields.ts';
import { asOneAmount, cantripRow } from './steps.ts';
import { type Working, workingOf } from './working.ts';

export function checkRange({ caster, spell, distance, targets }: CastInput, desk: Desk): void {
  const written = rangeText(spell);
  if (!written) return;
  const rule = isCantrip(spell) ? 'wizards.cantrips' : 'wizards.cast';
  const feet = rangeFeet(written, desk);
  if (feet === 0) {
    if (targets.some(({ name }) => name !== caster.name)) {
      desk.refuse(rule, `${spell.name} works only on its caster.`, 'Leave out the targets.');
    }
  } else if (feet === undefined) {
    desk.show('range', { label: 'Range', value: written, rule });
    if (distance === undefined) return;
    desk.note(rule, `The GM judges whether "${written}" reaches ${distance} feet.`, {
      who: caster.name,
      tone: 'warning',
    });
  } else {
    desk.show('range', {
      label: 'Range',
      unit: 'feet',
      value: feet,
      rule,
      reasons: [{ label: written, value: feet, rule }],
    });
    if ((distance ?? 0) > feet) desk.refuse(rule, `${spell.name} reaches only ${feet} feet.`, 'Move closer.');
  }
}

/** The working of a cast, with the GM's own numbers and the price of bare hands. `lack` says why there is no focus. */
export function aim(input: CastInput, lack: Text | undefined, desk: Desk): Working {
  const { caster, spell, attackBonus, saveDc } = input;
  const usual = workingOf(caster, spell, desk, input.keepUp);
  const given = (value: number, rule: string): Modifier => ({ label: 'Set by the GM', value, rule });
  const hampered = lack !== undefined && spell.needsFocus;
  const attackEdge: Edge = hampered ? 'disadvantage' : 'normal';
  const saveEdge: Edge = hampered && !usual.attack ? 'advantage' : 'normal';
  if (hampered) {
    const saving = usual.save ? 'targets save with advantage' : 'any roll for the spell has disadvantage';
    const text = phrase`${lack}, so ${usual.attack ? 'the attack has disadvantage' : saving}.`;
    desk.note('wizards.no-focus', text, { who: caster.name, tone: 'warning' });
  }
  const attack = usual.attack && {
    base: attackBonus === undefined ? usual.attack.base : given(attackBonus, usual.rule),
    edges: [input.edge, attackEdge],
  };
  const save = usual.save && {
    kind: usual.save.kind,
    dc: saveDc === undefined ? usual.save.dc : [given(saveDc, usual.rule)],
    edges: [...usual.save.edges, input.saveEdge, saveEdge],
  };
  const working = { ...usual, attack, save };
  noteUnused(input, working, desk);
  showWorking(working, desk);
  showAmounts(working, desk);
  return working;
}

function noteUnused(input: CastInput, { caster, spell, attack, save }: Working, desk: Desk): void {
  const warn = (roll: string) =>
    desk.note('wizards.cast', phrase`${spellName(spell)} has no ${roll}, so what was set for one changes nothing.`, {
      who: caster.name,
      tone: 'warning',
    });
  if (!attack && (input.edge !== 'normal' || input.attackBonus !== undefined)) warn('attack');
  if (!save && (input.saveEdge !== 'normal' || input.saveDc !== undefined)) warn('save');
}

function showWorking({ caster, spell, rule, attack, save }: Working, desk: Desk): void {
  const showEdge = (id: string, label: string, edges: readonly Edge[]) => {
    if (edges.some((edge) => edge !== 'normal')) desk.show(id, { label, value: netEdge(...edges), rule });
  };
  const row = cantripRow(spell, desk);
  if (row)
    desk.note('wizards.cantrip-table', `The attack cantrip of ${categoryLabel(spell.category)} is ${row.effect}.`, {
      who: caster.name,
    });
  if (attack) {
    desk.sum('attackBonus', { label: 'Spell attack', rule }, [attack.base, ...effectModifiers(caster, 'spellAttack')]);
    showEdge('edge', 'Attack roll', attack.edges);
  }
  if (save) {
    desk.sum('saveDc', { label: `${labelOf(save.kind)} DC`, rule }, save.dc);
    showEdge('saveEdge', "Targets' saves", save.edges);
  }
  if (spell.area) desk.show('area', { label: 'Area', value: spell.area, rule });
  if (spell.castingTime) desk.show('castingTime', { label: 'Casting time', value: spell.castingTime, rule });
}

function showAmounts({ caster, spell, rule, numbers, keptUp }: Working, desk: Desk): void {
  const show = (id: string, label: string, written: string | undefined, read: (text: string) => string | undefined) => {
    if (!isGiven(written)) return;
    const value = read(written);
    if (value) desk.show(id, { label, value, rule });
    if (value !== undefined) return;
    const text = phrase`The ${id} of ${spellName(spell)}, "${written}", cannot be read, so the GM is asked for it.`;
    desk.note('wizards.cast', text, { who: caster.name, tone: 'warning' });
  };
  const dice = (written: string) => readAmount(asOneAmount(written), numbers)?.dice.notation;
  show('damage', 'Damage', cantripRow(spell, desk)?.damage ?? spell.damage, dice);
  show('healing', 'Healing', spell.healing, dice);
  show('duration', 'Lasts', keptUp ? undefined : spell.duration, (written) => {
    const term = readTerm(written, numbers, desk.units);
    if (!term) return undefined;
    const seconds = fixedSeconds(term);
    if (seconds !== undefined) return formatDuration(seconds, desk.units);
    return isInstant(term) ? '' : term.permanent ? `until ${term.until}` : written;
  });
}
