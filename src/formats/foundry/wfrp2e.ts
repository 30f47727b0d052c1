import { byKey, FoundryDocument, type FoundrySystem } from './document.ts';

const PROFILE = ['ws', 'bs', 's', 't', 'ag', 'int', 'wp', 'fel'];
const about = {
  title: 'WFRP 2nd edition',
  ids: /(wh?frp|warhammer|wjdr)\D*2/i,
  ruleSets: ['wfrp2e'],
  itemsRead: ['talent', 'skill', 'career'],
};
const namesOf = (actor: FoundryDocument, type: string) => actor.items(type).map(({ name }) => name);

function currentCareer(actor: FoundryDocument): string | undefined {
  const careers = actor.items('career');
  return (careers.find((career) => career.text('isCurrent', 'current') === 'true') ?? careers.at(-1))?.name;
}

/** The systems start a spell's damage and healing at 0, which means that it has none. */
const unlessZero = (text: string) => (text === '0' ? '' : text);

function ingredientOf(name: string, bonus: string): Record<string, string> {
  return name === '' && !Number(bonus)
    ? {}
    : { 'ingredient.name': /^none$/i.test(name) ? '' : name, 'ingredient.bonus': bonus };
}

function unspent(actor: FoundryDocument, path: string): number | undefined {
  const total = actor.number(`${path}.total`);
  return total === undefined ? undefined : Math.max(0, total - (actor.number(`${path}.spent`) ?? 0));
}

/** moo-man/WFRP2e-FoundryVTT */
export const MOO_MAN: FoundrySystem = {
  ...about,
  isSpell: (document) => document.has('cn'),
  isActor: (document) => document.has('characteristics.primary'),
  spell: (spell) => ({
    castingNumber: spell.text('cn'),
    castingTime: spell.text('time'),
    ...byKey(['lore', 'range', 'duration', 'damage', 'template'], (field) => unlessZero(spell.text(field))),
    magicMissile: spell.text('magicMissile') === 'true' ? 'true' : '',
    ...ingredientOf(spell.text('ingredient'), spell.text('ingredient.bonus')),
    description: spell.prose('description'),
  }),
  caster(actor) {
    const total = (path: string) => actor.sum(`characteristics.${path}`, ['initial', 'modifier', 'advances']);
    const skills = namesOf(actor, 'skill');
    return {
      profile: byKey(PROFILE, (stat) => total(`primary.${stat}`)),
      magic: total('secondary.magic'),
      maxWounds: total('secondary.wounds') || undefined,
      insanityPoints: total('secondary.insanity'),
      fatePoints: total('secondary.fate'),
      race: actor.text('details.species') || undefined,
      career: actor.text('details.career') || currentCareer(actor),
      experience: unspent(actor, 'details.experience'),
      talents: namesOf(actor, 'talent'),
      skills: skills.length > 0 ? skills : undefined,
    };
  },
};

/** A trained skill is listed once, and once more for each of its two masteries. */
function trainedSkills(actor: FoundryDocument): string[] | undefined {
  const listed = actor.at('skills');
  if (!Array.isArray(listed)) return undefined;
  return listed.flatMap((fields) => {
    const skill = new FoundryDocument({ system: fields }, actor.where);
    const advances = Math.max(0, skill.number('advances') ?? 0);
    const masteries = Math.min(2, Math.floor(advances >= 10 ? advances / 10 : advances));
    return skill.text('trained') === 'true' ? Array<string>(1 + masteries).fill(skill.text('name')) : [];
  });
}

/** justanothermage/FVTT-WFRP2E */
export const JUST_ANOTHER_MAGE: FoundrySystem = {
  ...about,
  // Some versions keep nothing of a spell but its description.
  isSpell: (document) => document.has('castNumber') || (document.has('description') && document.hasOnly('description')),
  isActor: (document) => document.has('secondary'),
  spell: (spell) => ({
    castingNumber: spell.text('castNumber'),
    castingTime: spell.text('castTime'),
    ...byKey(['range', 'duration', 'damage', 'healing'], (field) => unlessZero(spell.text(field))),
    hits: unlessZero(spell.text('attacks')),
    ...ingredientOf(spell.text('ingredient'), spell.text('ingredientBonus')),
    aside: spell.text('target') && `Target: ${spell.text('target')}`,
    description: spell.prose('description'),
  }),
  caster(actor) {
    // `career` is what the advance scheme offers, not what was bought.
    const total = (path: string) => actor.sum(path, ['initial', 'talents', 'advances', 'misc']);
    return {
      profile: byKey(PROFILE, (stat) => total(`characteristics.${stat}`)),
      magic: total('secondary.magic'),
      maxWounds: total('secondary.wounds') || undefined,
      insanityPoints: total('secondary.insanityPoints'),
      fatePoints: total('secondary.fatePoints'),
      race: actor.text('personalDetails.race') || undefined,
      career: currentCareer(actor),
      experience: unspent(actor, 'experience'),
      gold: actor.number('money.gold'),
      talents: namesOf(actor, 'talent'),
      skills: trainedSkills(actor),
    };
  },
};
