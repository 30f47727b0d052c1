import { expect, test } from 'vitest';
import { withNewNames } from '../../src/web/api/renames.ts';

const log = [
  { seq: 1, renames: [{ kind: 'creature', from: 'Shadow', to: 'Imp' }] },
  { seq: 2 },
  { seq: 3, renames: [{ kind: 'creature', from: 'Ada', to: 'Shadow' }] },
];
const table = { log } as never;

test('a draft follows renames in order, and only in the fields that name that kind', () => {
  const draft = { caster: 'Ada', spell: 'Shadow', targets: ['Shadow'], note: 'Ada', activity: { Ada: 'sleep' } };
  expect(withNewNames(draft, table, 0)).toEqual({
    ...draft,
    caster: 'Shadow',
    targets: ['Imp'],
    activity: { Shadow: 'sleep' },
  });
});

test('a name follows only later renames of its own kind', () => {
  expect(withNewNames('Shadow', table, 0, 'figure')).toBe('Imp');
  expect(withNewNames('Shadow', table, 1, 'figure')).toBe('Shadow');
  expect(withNewNames({ name: 'Shadow' }, table, 0, 'spell')).toEqual({ name: 'Shadow' });
});
