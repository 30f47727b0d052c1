import * as z from 'zod';
import { traitsField } from '../../../effects/index.ts';
import {
  type Creature,
  effectModifiers,
  figureFields,
  figureKind,
  type Modifier,
  shown,
} from '../../../engine/index.ts';
import type { Armour } from './armour.ts';
import type { Levels } from './careers/careers.ts';
import { type Disability, disabilityModifiers } from './careers/disabilities.ts';
import { countSchema } from './ids.ts';
import {
  HIGHEST_STAT,
  type Profile,
  profileSchema,
  STAT_LABELS,
  type StatId,
  totalOf,
  USUAL_WOUNDS,
} from './profile.ts';
import { VOCABULARY } from './spells/vocabulary.ts';

/** What a spell can test or hurt, in a caster or a figure alike. */
export interface Body extends Creature {
  readonly profile: Profile;
  readonly wounds: number;
  readonly armour: Armour | number;
  readonly flammable?: boolean | undefined;
  readonly huge?: boolean | undefined;
  readonly distinctive?: boolean | undefined;
  readonly traits: readonly string[];
  readonly race?: string;
  readonly careers?: Levels;
  readonly disabilities?: readonly Disability[];
}

export const bodyFields = {
  profile: profileSchema,
  wounds: countSchema(HIGHEST_STAT).optional().describe('Wounds left. Left out, they are the W of the profile.'),
  flammable: z.boolean().optional().describe('Takes extra damage from fire and lightning.'),
  huge: z.boolean().optional().describe('20 feet or more, so never part of a group.'),
  distinctive: z.boolean().optional().describe('Easy to pick out of a group.'),
  ...traitsField(VOCABULARY),
};

/** Wounds left and W each stand in for the other, if one is left out. */
export function woundsAndProfile({ wounds, profile }: z.output<z.ZodObject<typeof bodyFields>>) {
  const w = profile.w ?? Math.max(USUAL_WOUNDS, wounds ?? 0);
  return { wounds: wounds ?? w, profile: { ...profile, w } };
}

const ownFields = shown({
  ...bodyFields,
  armour: countSchema(20).default(0).describe('Armour points on every location.'),
});

export const FIGURES = figureKind(
  z.strictObject({ ...figureFields, ...ownFields }).transform((figure) => ({ ...figure, ...woundsAndProfile(figure) })),
);

export type Figure = z.output<typeof FIGURES.schema>;

type Stats = Pick<Body, 'profile' | 'disabilities'> & Creature;

/** A characteristic with every spell and affliction that changes it. */
export function statReasons(body: Stats, stat: StatId): Modifier[] {
  const reasons = [{ label: STAT_LABELS[stat], value: body.profile[stat], rule: 'wfrp1e.base.advances' }];
  if (body.effects.length > 0) reasons.push(...effectModifiers(body, stat));
  if (stat === 'fel' && body.disabilities) reasons.push(...disabilityModifiers(body.disabilities));
  return reasons;
}

export function statOf(body: Stats, stat: StatId): number {
  return body.effects.length === 0 && stat !== 'fel' ? body.profile[stat] : totalOf(statReasons(body, stat));
}

/** The traits that follow from other fields. */
export function impliedTraits(body: Body): string[] {
  const { flammable, huge, race, careers, effects } = body;
  const traits = [
    flammable && 'flammable',
    huge && 'huge',
    careers && 'spellcaster',
    careers?.['druidic-priest'] && 'druid',
    race,
    effects.length > 0 && statOf(body, 's') === 0 && 'strengthless',
  ];
  return traits.filter((trait) => typeof trait === 'string');
}
