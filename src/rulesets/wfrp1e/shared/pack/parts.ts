// Steps that many of the pack's spells are made of.

import type { EffectStep, Step } from '../../../../engine/index.ts';
import { FEARLESS } from '../spells/conditions.ts';

type Of<Kind> = Extract<Step, { step: Kind }>;

export const OF_THE_MIND = { except: [FEARLESS] };
export const EVERYTHING = ['toughness', 'armour'];
export const ACROSS = 'whether its size is a width or a radius';
export const NO_SIGHT = 'Nothing is seen into, out of or across it.';

export const note = (text: string): Step => ({ step: 'note', text });

export function state(condition: string, more: Partial<EffectStep> = {}): Step {
  return { step: 'effect', conditions: [condition], ...more };
}

export const cure = (...conditions: string[]): Of<'remove'> => ({ step: 'remove', what: 'effects', conditions });

export const unless = (test: string, ...fail: Step[]): Of<'test'> => ({ step: 'test', test, fail });

export const banish = (...only: string[]): Step => ({ step: 'remove', what: 'creature', fate: 'banished', only });

export const area = (radius: number, ...inside: Step[]): Step => ({ step: 'area', radius, inside });

export const zone = (radius: number, ...inside: Step[]): Step => ({ step: 'area', radius, follows: true, inside });

export function summon(creature: string, more: Partial<Of<'summon'>> = {}): Step {
  return { step: 'summon', creatures: [creature], ...more };
}

/** What a daemon does once it is out of control. */
export const LOOSE = { ifLoose: [state('uncontrolled', { name: 'Out of control' })] };
export const CONTROLLED = { control: 'wp', ...LOOSE };
