import type { Step } from '../../engine/steps.ts';

export type Kind = Step['step'];

export const TITLES: Record<Kind, string> = {
  test: 'Test',
  harm: 'Damage',
  heal: 'Healing',
  effect: 'Lasting effect',
  remove: 'Dispel or cure',
  summon: 'Summon or change shape',
  area: 'Lasting area',
  table: 'Roll on a table',
  note: 'Note for the GM',
};

export const isKind = (given: unknown): given is Kind => typeof given === 'string' && Object.hasOwn(TITLES, given);
