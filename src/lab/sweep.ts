import { InputError, within } from '../dice/index.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { listed } from '../engine/words.ts';
import { labelFor } from '../odds/choosers.ts';
import type { Axis, Setting } from './answer.ts';
import { findKnob, noSuchKnob } from './knobs/index.ts';
import { carriedInto, loadKin, RULESET, ruleSetKnob, withOwnFields } from './knobs/kin.ts';
import { type Knob, type KnobView, sameKnob } from './knobs/knob.ts';
import { readValues } from './knobs/values.ts';
import { checkSize, type Question } from './question.ts';
import { knobInWords } from './title.ts';
import type { Trial } from './trial.ts';

/** One case of a sweep, not yet worked out. */
export interface Point {
  readonly settings: readonly Setting[];
  /** Throws an `InputError` for a value that its knob cannot take. */
  setUp(): { readonly trial: Trial; readonly leftOut: string | undefined };
}

type Turn = readonly [knob: string, value: unknown];

/** The cases of a question: one for each combination of what varies. */
export async function sweepOf(base: Trial): Promise<{ axes: Axis[]; points: Point[] }> {
  const { set = {}, vary = [] } = base.question;
  const panel = new Panel(base, await ruleSetsIn(base));
  const fixed = Object.entries(set);
  // A knob's range may hang on what is set, as the dice on offer do on a caster's Magic.
  const start = within(['set'], () => panel.setUp(fixed).trial);
  const axes = vary.map(({ knob, values }, index) =>
    within(['vary', index], () => axisOf(panel.view(knob, start), values)),
  );
  if (axes.length > 1 && axes[0]?.knob === axes[1]?.knob) throw new InputError('It varies twice.', ['vary', 1]);
  checkSize(
    base.question,
    axes.reduce((cases, { settings }) => cases * settings.length, 1),
  );
  const combinations = axes.reduce<Setting[][]>(
    (all, { settings }) => all.flatMap((earlier) => settings.map((setting) => [...earlier, setting])),
    [[]],
  );
  const points = combinations.map((settings) => ({
    settings,
    setUp: () => panel.setUp([...fixed, ...axes.map(({ knob }, index): Turn => [knob, settings[index]?.value])]),
  }));
  return { axes, points };
}

type Variation = NonNullable<Question['vary']>[number];

const valuesOf = (given: Variation['values'], knob: KnobView) =>
  typeof given === 'string' ? readValues(given) : (given ?? knob.offers);

function axisOf(knob: KnobView, given: Variation['values']): Axis {
  const values = valuesOf(given, knob);
  if (values.length === 0) throw new InputError(`Give the values of "${knob.name}" to try, such as 1..6.`);
  const settings = new Map(values.map((value) => [labelFor(value, knob.field), value]));
  return { knob: knob.name, label: knob.label, settings: [...settings].map(([label, value]) => ({ value, label })) };
}

/** Every rule set that the question names, by the name that it uses. */
async function ruleSetsIn({ ruleSet, question }: Trial): Promise<Map<unknown, RuleSet>> {
  const varied = question.vary?.filter(({ knob }) => sameKnob(knob, RULESET)) ?? [];
  const ids = [
    ...Object.entries(question.set ?? {}).flatMap(([knob, id]) => (sameKnob(knob, RULESET) ? [id] : [])),
    ...varied.flatMap(({ values }) => valuesOf(values, ruleSetKnob(ruleSet))),
  ];
  const loaded = new Map<unknown, RuleSet>();
  for (const id of ids) loaded.set(id, await loadKin(ruleSet, id));
  return loaded;
}

/** Turns knobs. Where rule sets are compared, what only some of them have is left out under the others. */
class Panel {
  private readonly base: Trial;
  private readonly ruleSets: ReadonlyMap<unknown, RuleSet>;
  private readonly knobs = new Map<string, Knob | undefined>();

  constructor(base: Trial, ruleSets: ReadonlyMap<unknown, RuleSet>) {
    this.base = base;
    this.ruleSets = ruleSets;
  }

  view(name: string, start: Trial): KnobView {
    if (sameKnob(name, RULESET)) return ruleSetKnob(this.base.ruleSet);
    return findKnob(start, name) ?? this.underAny(name);
  }

  setUp(turns: readonly Turn[]): ReturnType<Point['setUp']> {
    const leftOut = new Set<string>();
    const others = turns.filter(([name]) => !sameKnob(name, RULESET));
    const ofRecord = ([name]: Turn) => this.underAny(name).ofRecord === true;
    const turnAll = (from: Trial, some: readonly Turn[]) =>
      some.reduce((trial, [name, value]) => {
        const knob = this.knobUnder(trial.ruleSet, name);
        if (!knob) leftOut.add(name);
        // A record's schema adds the rest of the path.
        const place = knob?.ofRecord ? name.split('.', 1) : [name];
        return knob ? within(place, () => knob.turn(trial, value)) : trial;
      }, from);
    // The caster or spell must be settled before anything of theirs is changed.
    const isWho = ([name]: Turn) => ['caster', 'spell'].includes(name);
    const edited = turnAll(this.base, [...others.filter(isWho), ...others.filter(ofRecord)]);
    const ruleSet = this.ruleSets.get(turns.findLast(([name]) => sameKnob(name, RULESET))?.[1]);
    const trial = turnAll(
      this.under(ruleSet ?? edited.ruleSet, edited, leftOut),
      others.filter((turn) => !ofRecord(turn)),
    );
    return {
      trial,
      leftOut:
        leftOut.size > 0
          ? `Left out, as ${trial.ruleSet.name} has no such thing: ${listed([...leftOut].map(knobInWords))}.`
          : undefined,
    };
  }

  private under(ruleSet: RuleSet, trial: Trial, leftOut = new Set<string>()): Trial {
    if (this.ruleSets.size === 0) return trial;
    const compared = [this.base.ruleSet, ...this.ruleSets.values()];
    return withOwnFields({ ...trial, ...carriedInto(ruleSet, trial) }, compared, leftOut);
  }

  private knobUnder(ruleSet: RuleSet, name: string): Knob | undefined {
    const key = `${ruleSet.id} ${name}`;
    if (!this.knobs.has(key)) this.knobs.set(key, findKnob(this.under(ruleSet, this.base), name));
    return this.knobs.get(key);
  }

  private underAny(name: string): Knob {
    for (const ruleSet of [this.base.ruleSet, ...this.ruleSets.values()]) {
      const knob = this.knobUnder(ruleSet, name);
      if (knob) return knob;
    }
    throw noSuchKnob(this.under(this.base.ruleSet, this.base), name);
  }
}
