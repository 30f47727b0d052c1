import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runScene } from '../src/campaign/scenes/run.ts';
import { witness } from './support/cited.ts';

const files = readdirSync('test/scenes', { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.yaml'),
);

test.each(files.sort())('%s', async (file) => {
  const { steps } = await runScene(parse(readFileSync(`test/scenes/${file}`, 'utf8')));
  for (const step of steps) witness(step);
  expect(steps.some((step) => step.unmet)).toBe(true);
  const faults = steps.flatMap(({ unmet = [], headline }, index) =>
    unmet.map((fault) => `step ${index + 1}: ${fault} (${headline})`),
  );
  expect(faults).toEqual([]);
});
