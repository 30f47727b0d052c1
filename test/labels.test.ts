// Labels are for showing. With every one of them changed on every use, the scenes must come out the same.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { playScene } from '../src/campaign/scenes/run.ts';
import { readScene } from '../src/campaign/scenes/setup.ts';
import { Desk } from '../src/engine/desk.ts';
import { PlayTable } from '../src/engine/play-table.ts';
import { Table } from '../src/engine/table.ts';

let count = 0;
const noise = () => `zx${count++}`;
const WORDS = ['label', 'title', 'subtitle', 'summary', 'told'];

/** A copy with other words in each of the fields that are only shown, however deep. */
function scrambled(value) {
  if (Array.isArray(value)) return value.map(scrambled);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, WORDS.includes(key) && inner ? noise() : scrambled(inner)]),
  );
}

function alterArguments(prototype, method, alter) {
  const original = prototype[method];
  vi.spyOn(prototype, method).mockImplementation(function (...given) {
    return original.apply(this, alter(...given));
  });
}

beforeAll(() => {
  alterArguments(Table.prototype, 'roll', (dice, request) => [dice, scrambled(request)]);
  alterArguments(Table.prototype, 'test', (request) => [scrambled(request)]);
  alterArguments(PlayTable.prototype, 'say', (rule, _, detail) => [rule, noise(), scrambled(detail)]);
  alterArguments(Desk.prototype, 'note', (rule, _, detail) => [rule, noise(), scrambled(detail)]);
  alterArguments(Desk.prototype, 'show', (id, amount) => [id, scrambled(amount)]);
  for (const method of ['refuse', 'forbid']) alterArguments(Desk.prototype, method, (rule) => [rule, noise(), noise()]);
});
afterAll(() => vi.restoreAllMocks());

function withScrambledLabels(ruleSet) {
  const actions = ruleSet.actions.map((action) => ({
    ...action,
    title: noise(),
    events: scrambled(action.events),
    headline: noise,
  }));
  return {
    ...ruleSet,
    actions,
    action: (id) => actions[ruleSet.actions.indexOf(ruleSet.action(id))],
    viewCaster: (caster, world) => scrambled(ruleSet.viewCaster(caster, world)),
    viewFigure: (figure, world) => scrambled(ruleSet.viewFigure(figure, world)),
  };
}

const numbersOf = ({ moves = [], lines = [] }) => ({
  moves: moves.map(({ label, ...move }) => move),
  rolls: lines.flatMap(({ roll }) => (roll ? [[roll.faces, roll.total]] : [])),
});

const files = readdirSync('test/scenes', { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.yaml'),
);

test.each(files.sort())('%s, and correcting its last roll to the same dice', async (file) => {
  const scene = await readScene(parse(readFileSync(`test/scenes/${file}`, 'utf8')));
  const { campaign, steps } = playScene({ ...scene, ruleSet: withScrambledLabels(scene.ruleSet) });
  expect(steps.flatMap(({ unmet = [] }) => unmet)).toEqual([]);

  const [last] = campaign.log({ limit: 1 });
  if (last?.kind !== 'action' || last.faces.length === 0) return;
  expect(last.headline).toMatch(/^zx/);
  expect(numbersOf(campaign.send({ type: 'correct', faces: last.faces }))).toEqual(numbersOf(last));
});
