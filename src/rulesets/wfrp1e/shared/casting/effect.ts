import { dice, person, phrase, spellName, successEvent, type Table } from '../../../../engine/index.ts';
import { gainInsanity } from '../insanity.ts';
import type { Spell } from '../spells/spell.ts';
import { readYield } from '../spells/wording.ts';
import type { System } from '../system.ts';
import { heal, rollStrikes, strike } from './damage.ts';
import { layBacklash, layEffects } from './lasting.ts';
import { resists, takeBids } from './magic-test.ts';
import type { Casting } from './plan.ts';

export interface CastOutcome {
  readonly success: boolean;
  /** Whether any victim failed a Magic test, if there was one. */
  readonly magicTest?: 'affected' | 'resisted' | undefined;
  /** Whether the caster mastered a spell that tests its own caster. */
  readonly control?: 'held' | 'lost' | undefined;
}

export const CAST_EVENTS = {
  success: successEvent('The spell is cast'),
  magicTest: {
    label: 'Magic test',
    kinds: { affected: { label: 'Takes hold of a victim', tone: 'good' }, resisted: { label: 'All resist' } },
    kindOf: ({ magicTest }: CastOutcome) => magicTest,
  },
  control: {
    label: "The caster's own WP test",
    kinds: { held: { label: 'Mastered', tone: 'good' }, lost: { label: 'Not mastered', tone: 'bad' } },
    kindOf: ({ control }: CastOutcome) => control,
  },
} as const;

/** All that a spell does once it is cast and paid for. */
export function takeEffect(system: System, table: Table, casting: Casting): CastOutcome {
  const { caster, spell } = casting;
  const control = spell.ownTest ? testControl(system, table, casting) : undefined;
  const reached = control === 'lost' ? undefined : reachVictims(system, table, casting);
  table.aftermath('caster', () => {
    if (table.onlyTallies) return;
    if (reached) {
      restorePower(system, table, spell, caster.name);
      rollYield(table, casting);
      layEffects(system, table, casting, reached.affected);
    } else {
      layBacklash(system, table, casting);
    }
  });
  if (spell.corrupts) table.aftermath('sanity', () => gainInsanity(system, table, caster.name, 1, 'wfrp1e.penalties'));
  return { success: true, magicTest: reached?.magicTest, control };
}

function testControl(system: System, table: Table, { caster, spell }: Casting): CastOutcome['control'] {
  const rule = 'wfrp1e.magic-test';
  const target = system.statReasons(caster, 'wp');
  if (table.test({ id: 'mastery-test', label: 'Mastery test', rule, who: caster.name, target })) return 'held';
  table.say(rule, phrase`${person(caster)} cannot master ${spellName(spell)}.`, { tone: 'bad' });
  return 'lost';
}

function reachVictims(system: System, table: Table, casting: Casting) {
  const tests = takeBids(system, table, casting);
  const strikes = rollStrikes(table, casting);
  const affected: string[] = [];
  let magicTest: CastOutcome['magicTest'];
  casting.victims.forEach(({ name }, place) => {
    const times = strikes[place] ?? 0;
    if (times === 0) return;
    const target = tests.get(name);
    // The event asks only whether anyone fails, so once one has, the other tests are aftermath.
    const decisive = target !== undefined && magicTest !== 'affected';
    if (decisive) magicTest = resists(table, name, target) ? 'resisted' : 'affected';
    if (decisive && magicTest === 'resisted') return;
    const touched = table.aftermath(
      'target',
      () => {
        if (target && !decisive && resists(table, name, target)) return false;
        table.tally('Targets affected');
        table.tally(`Affected: ${name}`);
        strike(system, table, casting, name, times);
        heal(table, casting, name);
        return true;
      },
      `${name}/${times}/${decisive}`,
    );
    if (touched) affected.push(name);
  });
  return { affected, magicTest };
}

export function restorePower(system: System, table: Table, spell: Spell, name: string): void {
  if (!spell.restores) return;
  const rule = 'wfrp1e.mp-other';
  const rolled = table.roll(dice(spell.restores), { id: 'power-drawn', label: 'Power drawn', rule, who: name }).value();
  const points = system.restore(table, name, Math.max(0, rolled), spell.pastPowerLevel);
  table.say(rule, phrase`${person(name)}: ${points} ${system.regained}.`, { who: name, tone: 'good' });
}

function rollYield(table: Table, { caster, spell }: Casting): void {
  const yields = spell.yields && readYield(spell.yields);
  if (!yields) return;
  const { seen } = table.roll(yields.dice, {
    id: 'yield',
    label: spellName(spell),
    rule: 'core.effects',
    who: caster.name,
  });
  table.say('core.effects', phrase`${spellName(spell)}: ${seen ?? ''} ${yields.what}.`);
}
