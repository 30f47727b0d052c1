import fc from 'fast-check';

const one = (...values) => fc.constantFrom(...values);
const some = (values) => (values.length > 0 ? one(...values) : fc.constant(undefined));
const rarely = (arbitrary) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const alone = (arbitrary) => arbitrary.map((value) => (value === undefined ? undefined : [value]));

/** The dice are small, so that every face can be walked. */
const amount = one(1, 2, 9, 'd2', 'd3', 'd2 + level');
const duration = one('1 round', '2 rounds', 'd2 rounds', '1 minute', 'until wounded', '1 round/1 fail');

/** Spells of any steps, in one rule set's words. */
export function spellsIn({ tests, stats, conditions, meters }, creatures) {
  const test = some(Object.keys(tests).filter((id) => !tests[id].onlyInSpells));
  const condition = alone(some(Object.keys(conditions)));
  const whom = { on: rarely(one('caster')), only: rarely(alone(one('undead', 'enemies', 'others'))) };
  const step = (kind, fields = {}) =>
    fc.record({ step: fc.constant(kind), ...whom, ...fields }, { noNullPrototype: true });
  const effect = (fields) =>
    step('effect', {
      duration: fc.option(duration, { nil: undefined, freq: 2 }),
      modifiers: fc
        .tuple(some([...Object.keys(stats), 'tests', 'damage-taken']), one(-1, 1, 'd2', 'half'))
        .map(([stat, by]) => ({ [stat]: by })),
      conditions: rarely(condition),
      endsOn: rarely(alone(one('wounded', 'tested', 'caster-down', 'casting'))),
      untilPass: rarely(test),
      rerolls: rarely(one({ count: 1 })),
      group: rarely(one('aura')),
      ...fields,
    });
  const harm = step('harm', { amount, hits: rarely(one(2, 'd2')), drains: rarely(one(true)), half: rarely(one(true)) });
  const simple = [
    harm,
    harm,
    step('harm', { amount, meter: some(Object.keys(meters)) }),
    step('heal', { amount }),
    effect(),
    step('remove', { what: one('effects', 'spell', 'creature') }),
    step('note', { text: one('A note.') }),
    ...(creatures.length > 0
      ? [step('summon', { creatures: alone(one(...creatures)), count: one(1, 'd2'), form: rarely(one(true)) })]
      : []),
  ];
  const listOf = (kinds, maxLength) => fc.array(fc.oneof(...kinds), { minLength: 1, maxLength });
  const inner = listOf(simple, 2);
  const tested = step('test', {
    test,
    by: rarely(one('caster')),
    opposedBy: rarely(test),
    pass: rarely(inner),
    fail: inner,
    draw: rarely(inner),
  });
  const area = step('area', { follows: rarely(one(true)), inside: rarely(inner), eachRound: inner });
  const nesting = [
    tested,
    tested,
    effect({ eachRound: inner, skipsFirst: rarely(one(true)), atEnd: rarely(inner) }),
    area,
    step('test', { test, fail: listOf([area], 1) }),
    step('table', {
      dice: one('d2'),
      rows: fc.tuple(inner, inner).map(([low, high]) => [{ upTo: 1, steps: low }, { steps: high }]),
    }),
  ];
  const spell = fc.record({
    duration: fc.option(duration, { nil: undefined }),
    steps: listOf([...simple, ...nesting], 3),
  });
  return spell.map((each) => JSON.parse(JSON.stringify(each)));
}
