import { best, type Formula, half } from '../limits/formula.ts';

interface RitualSkill {
  /** What it can do, in a few words. */
  readonly scope: string;
  /** The skill that limits it, where the text names one. */
  readonly limiter?: Formula;
  /** The skill in which five ranks must come first. */
  readonly after?: string;
}

export const RITUAL_SKILLS: Readonly<Record<string, RitualSkill>> = {
  'mind-internal': { scope: "One's own mind, and speech with telepaths", limiter: 'meditation' },
  'mind-external': { scope: 'The minds of others', limiter: best('psychology', 'lie-detection', 'seduction') },
  'body-internal': { scope: "One's own body" },
  'body-external': { scope: 'The bodies of others' },
  'soul-internal': { scope: "Guarding, healing and projecting one's own soul", limiter: 'cleansing-trance' },
  'soul-external-corporate': { scope: 'Living souls: raw emotion and exorcism' },
  'soul-external-discorporate': { scope: 'The souls of the dead: revival and the undead' },
  'creations-inorganic': { scope: 'Making things of stone, metal and the like' },
  'creations-organic': { scope: 'Making plants, herbs and food', after: 'creations-inorganic' },
  'imbuing-fetishes': { scope: 'Temporary powers in objects', limiter: 'artifact-lore' },
  'imbuing-artifacts': { scope: 'Permanent powers in objects', limiter: 'artifact-lore', after: 'imbuing-fetishes' },
  'gating-intra-planar': { scope: 'Doors and windows within a plane' },
  'gating-inter-planar': { scope: 'Doors between planes, and summoning' },
  'elemental-dark': { scope: 'Darkness and absence' },
  'elemental-light': { scope: 'Light' },
  'elemental-air': { scope: 'Wind and flight' },
  'elemental-earth': { scope: 'Earth, for building and for war' },
  'elemental-fire': { scope: 'Fire' },
  'elemental-water': { scope: 'Water' },
  'essaence-craefting': {
    scope: 'Dispelling, shielding, seeing and hiding magic',
    limiter: best(half('spell-lore'), 'arcane-lore'),
  },
};

export const RITUAL_SKILL_IDS = Object.keys(RITUAL_SKILLS);

/** A GM adds an element by naming it: `elemental-ice`. */
export const isRitualSkill = (id: string) => Object.hasOwn(RITUAL_SKILLS, id) || /^elemental-(?!lore$)/.test(id);
