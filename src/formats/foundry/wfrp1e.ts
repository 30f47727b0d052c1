import { fold } from '../../engine/names.ts';
import type { ImportBatch } from '../import/batch.ts';
import { byKey, type FoundryDocument, type FoundrySystem } from './document.ts';

const PLAIN = ['m', 's', 't', 'w', 'a'];
const PERCENTAGES = ['ws', 'bs', 'i', 'dex', 'ld', 'int', 'cl', 'wp', 'fel'];
const LOCATIONS = ['head', 'body', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg'];
const CAREERS = [
  'wizard',
  'cleric',
  'druidic priest',
  'alchemist',
  'daemonologist',
  'elementalist',
  'illusionist',
  'necromancer',
];
const LEVELLED = /^([a-z ]+?)[ (,]*(?:level|lvl)? ?([0-4])\)?$/;

function characteristic(actor: FoundryDocument, stat: string): number | undefined {
  const path = `characteristics.${stat === 'm' && !actor.has('characteristics.m') ? 'sp' : stat}`;
  const bought = (actor.number(`${path}.purchased`) ?? 0) * (PLAIN.includes(stat) ? 1 : 10);
  return actor.has(path) ? (actor.number(`${path}.initial`) ?? 0) + bought : undefined;
}

/** The system keeps no magic level, so unless the career's name gives one, a person must. */
function careersOf(actor: FoundryDocument, { questions, world }: ImportBatch): Record<string, number> | undefined {
  const current = fold(actor.text('details.currentCareer'));
  const named = LEVELLED.test(current) && CAREERS.some((career) => current.startsWith(career));
  const answer = named
    ? current
    : questions.ask({
        id: `${actor.name} level`,
        text: `The file has no magic level for ${actor.name}. What are their career and level?`,
        assumed: world.find(world.ruleSet.casters, actor.name) && 'as on their sheet',
        choices: CAREERS.flatMap((career) => [0, 1, 2, 3, 4].map((level) => `${career} ${level}`)),
      });
  const [, career, level] = LEVELLED.exec(answer ?? '') ?? [];
  return career === undefined ? undefined : { [career]: Number(level) };
}

/** tuvielgaming/wfrp1ed_FoundryVTT */
export const WFRP_1E: FoundrySystem = {
  title: 'WFRP 1st edition',
  ids: /(wh?frp|warhammer)\D*1/i,
  ruleSets: ['wfrp1e', 'magick'],
  itemsRead: [],
  isSpell: (document) => document.has('magicPointCost') || document.has('spellLevel'),
  isActor: (document) =>
    document.has('characteristics') && !document.has('characteristics.primary') && !document.has('secondary'),
  spell: (spell) => ({
    type: spell.text('tradition').replace(/^cleric$/i, 'cult'),
    level: spell.text('spellLevel'),
    cost: spell.text('magicPointCost.amount'),
    per: spell.text('magicPointCost.interval').replace(/^cast$/i, ''),
    range: spell.text('range'),
    duration: spell.text('duration'),
    ingredient: spell.text('ingredients'),
    description: spell.prose('description'),
  }),
  caster(actor, { batch }) {
    const earned = actor.number('experience.totalAwarded');
    const wounds = actor.number('status.wounds');
    const points = { magicPoints: actor.number('status.magicPoints'), powerLevel: actor.number('status.powerLevel') };
    return {
      race: actor.text('details.race') || undefined,
      currentCareer: actor.text('details.currentCareer') || undefined,
      deity: actor.text('details.religion') || undefined,
      careers: careersOf(actor, batch),
      profile: byKey([...PLAIN, ...PERCENTAGES], (stat) => characteristic(actor, stat)),
      wounds: wounds && Math.max(0, wounds),
      armour: byKey(LOCATIONS, (location) => actor.number(`status.armourPoints.${location}`)),
      insanityPoints: actor.number('status.insanity'),
      fatePoints: actor.number('status.fate'),
      experience: earned && Math.max(0, earned - (actor.number('experience.spent') ?? 0)),
      ...(batch.world.ruleSet.id === 'wfrp1e' && points),
    };
  },
};
