import type { Rule } from '../../../engine/index.ts';
import { ART_RULES } from './arts.ts';
import { BASE_RULES } from './base.ts';
import { CASTING_RULES } from './casting.ts';
import { DEVELOPMENT_RULES } from './development.ts';
import { POWER_RULES } from './power.ts';
import { RITUAL_RULES } from './rituals.ts';

const ENTRIES = {
  ...DEVELOPMENT_RULES,
  ...CASTING_RULES,
  ...POWER_RULES,
  ...ART_RULES,
  ...RITUAL_RULES,
  ...BASE_RULES,
};

export const RULES: Readonly<Record<string, Rule>> = Object.fromEntries(
  Object.entries(ENTRIES).map(([id, [title, summary, ruling]]) => [id, { title, summary, ...(ruling && { ruling }) }]),
);
