import * as z from 'zod';
import { bandFields, defineTable } from '../../../engine/index.ts';

export const RESULTS = {
  spectacularFailure: { label: 'Spectacular failure', tone: 'bad' },
  absoluteFailure: { label: 'Absolute failure', tone: 'bad' },
  failure: { label: 'Failure', tone: 'bad' },
  unusualEvent: { label: 'Unusual event', tone: 'warning' },
  partialSuccess: { label: 'Partial success', tone: 'warning' },
  nearSuccess: { label: 'Near success', tone: 'good' },
  success: { label: 'Success', tone: 'good' },
  absoluteSuccess: { label: 'Absolute success', tone: 'good' },
  unusualSuccess: { label: 'Unusual success', tone: 'good' },
} as const;

export type Result = keyof typeof RESULTS;

const row = z.strictObject({ ...bandFields, result: z.enum(Object.keys(RESULTS) as Result[]) });

function bands(absoluteFailureUpTo: number): z.input<typeof row>[] {
  return [
    { upTo: -26, result: 'spectacularFailure' },
    { upTo: absoluteFailureUpTo, result: 'absoluteFailure' },
    { upTo: 75, result: 'failure' },
    { upTo: 90, result: 'partialSuccess' },
    { upTo: 110, result: 'nearSuccess' },
    { upTo: 175, result: 'success' },
    { result: 'absoluteSuccess' },
  ];
}

export const CASTING_MANEUVER = defineTable({
  id: 'castingManeuver',
  title: 'Spell casting maneuver',
  summary: 'The result of each total when a spell is not automatic.',
  rule: 'whent.base.scsm',
  row,
  rows: bands(50),
});

export const STATIC_MANEUVER = defineTable({
  id: 'staticManeuver',
  title: 'Static maneuver',
  summary: 'The result of each total for Mnemonics, Meditation and rituals.',
  rule: 'whent.base.maneuver',
  row,
  rows: bands(4),
});

export type ManeuverTable = typeof STATIC_MANEUVER;

export const DIFFICULTIES = {
  routine: 30,
  easy: 20,
  light: 10,
  medium: 0,
  hard: -10,
  'very-hard': -20,
  'extremely-hard': -30,
  'sheer-folly': -50,
  absurd: -70,
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_IDS = Object.keys(DIFFICULTIES) as Difficulty[];

export const RITUAL_DIFFICULTY = defineTable({
  id: 'ritualDifficulty',
  title: 'Difficulty of a ritual',
  summary: "By the ritual's level less the usable ranks. It stands in for the Essence Companion's chart.",
  rule: 'whent.base.ritual',
  standIn: true,
  row: z.strictObject({ ...bandFields, difficulty: z.enum(DIFFICULTY_IDS) }),
  rows: [
    { upTo: -20, difficulty: 'routine' },
    { upTo: -10, difficulty: 'easy' },
    { upTo: -5, difficulty: 'light' },
    { upTo: 4, difficulty: 'medium' },
    { upTo: 9, difficulty: 'hard' },
    { upTo: 14, difficulty: 'very-hard' },
    { upTo: 20, difficulty: 'extremely-hard' },
    { upTo: 30, difficulty: 'sheer-folly' },
    { difficulty: 'absurd' },
  ],
});
