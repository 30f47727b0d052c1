import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, expect } from 'vitest';
import { cited, rulesIn } from './cited.ts';

expect.extend({
  toCite(result, rule) {
    const rules = rulesIn(result);
    const pass = rules.has(rule);
    return {
      pass,
      message: () => `expected it ${pass ? 'not ' : ''}to cite ${rule}; it cites ${[...rules].join(', ')}`,
    };
  },
});

// scripts/rule-coverage.ts reads these once the whole suite has run.
afterAll(() => {
  if (cited.size === 0) return;
  mkdirSync('.cache/cited', { recursive: true });
  writeFileSync(`.cache/cited/${randomUUID()}.json`, JSON.stringify([...cited]));
  cited.clear();
});
