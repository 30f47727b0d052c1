import type { Creature } from '../../engine/records.ts';
import type { Step, TestStep, Written } from '../../engine/steps.ts';
import { inFull } from '../../engine/text.ts';
import type { Tried } from '../rules.ts';
import { type Cast, rollAmount, type Subject, sayOf } from '../run.ts';
import { makeTest, testModifiers } from '../testing.ts';

const DEGREE = 10;

interface Call {
  readonly test: string;
  readonly modifier?: Written | undefined;
  readonly secret?: boolean | undefined;
}

/** Has one creature make a test that a casting calls for. A caster's test against another is an attack. */
export function tryTest(
  cast: Pick<Cast, 'rules' | 'table' | 'casting'>,
  { test, modifier, secret }: Call,
  tester: Creature,
  against?: Creature,
): Tried {
  const { rules, table, casting } = cast;
  const { rule, numbers, caster, spell, overrides } = casting;
  const value = modifier === undefined ? 0 : rollAmount(cast, 'difficulty', 'Difficulty', modifier).value();
  // A player who resists a stranger's spell has not yet learnt its name.
  const own =
    value === 0 ? [] : [{ label: caster?.side === 'party' ? inFull(casting.name) : 'Difficulty', value, rule }];
  const attacked = tester.name === caster?.name && against?.name !== tester.name ? against : undefined;
  const modifiers = [...own, ...testModifiers(test, tester, attacked)];
  const trial = {
    test,
    tester,
    against,
    modifiers,
    numbers,
    spell,
    rule,
    audience: secret ? ('gm' as const) : undefined,
  };
  return makeTest(overrides?.test ?? rules.test, trial, table);
}

/** A lone pass wins. Of two passes the wider does, and otherwise the one who rolled first has not got their way. */
function beats(own: Tried, other: Tried): boolean {
  return own.passed && (!other.passed || own.margin(DEGREE) > other.margin(DEGREE));
}

/** Makes a step's test, and gives whether it was passed and the steps that follow from that. */
export function runTest(
  step: TestStep,
  cast: Cast,
  subject: Subject,
): { passed: boolean; who: string; steps: readonly Step[]; isDraw?: boolean } {
  const { table, casting, timing } = cast;
  const body = subject.body(table);
  if (body.name === casting.caster?.name && cast.rules.vocabulary.tests[step.test]?.notAgainstOwn)
    return { passed: false, who: body.name, steps: step.fail ?? [] };
  const [tester, other] = step.by === 'caster' && casting.caster ? [casting.caster, body] : [body, casting.caster];
  const tried = tryTest(cast, step, tester, other);
  const opposed =
    step.opposedBy && other && tryTest(cast, { test: step.opposedBy, secret: step.secret }, other, tester);
  const passed = opposed ? beats(tried, opposed) : tried.passed;
  const { perFailure } = timing.outline;
  if (perFailure) subject.failedBy = tried.passed ? 0 : tried.margin(perFailure);
  if (step.draw && opposed && !passed && !beats(opposed, tried)) {
    if (!step.secret) sayOf(cast, tester, ['neither wins nor loses.']);
    return { passed, who: tester.name, steps: step.draw, isDraw: true };
  }
  const steps = (passed ? step.pass : step.fail) ?? [];
  const resists = tester.name !== casting.caster?.name && step.fail !== undefined;
  const isTold = !step.secret && (opposed || !tried.reported);
  if (isTold && resists) sayOf(cast, tester, passed ? ['resists.'] : ['fails to resist.']);
  else if (isTold) sayOf(cast, tester, passed ? ['succeeds.'] : ['fails.']);
  return { passed, who: tester.name, steps };
}
