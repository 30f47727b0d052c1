import type { CreatureKinds } from '../../../engine/index.ts';
import { CASTERS } from './caster.ts';
import { type Body, FIGURES } from './figure.ts';

/** Casters and figures, typed as what both have. */
export const BODIES: CreatureKinds<Body> = { casters: CASTERS, figures: FIGURES };
