import { counted, type Desk, phrase, spellName } from '../../../engine/index.ts';
import { isPath, type Objection } from '../fuel.ts';
import { isDivineArt, nameOf } from '../ids.ts';
import { dealsHits, isBoltOrBall, type Spell } from '../records/spell.ts';
import type { Way } from './way.ts';

export interface AtHand {
  readonly material: 'enough' | 'campfire' | 'none';
  readonly materialYards: number;
}

export function needsMaterial(spell: Spell): boolean {
  return isBoltOrBall(spell) || spell.tags.includes('wall') || spell.tags.includes('material');
}

const bringsItsOwn = (art: string) => isPath(art) || isDivineArt(art) || art === 'sorcery' || art === 'witchcraft';

/** Whether an art on Mundane power depends on its surroundings. A conjurer fetches from anywhere on the Prime. */
export const usesWhatIsAtHand = (art: string) => !bringsItsOwn(art) && art !== 'conjuration';

/** Where a spell's matter comes from: what is at hand, anywhere on this plane, or another plane. */
function supplyOf({ art, source }: Way): 'at-hand' | 'this-plane' | 'beyond' {
  if (art === 'prime' || art === 'infinite') return 'this-plane';
  if (bringsItsOwn(art)) return 'beyond';
  return source === 'mundane' && usesWhatIsAtHand(art) ? 'at-hand' : 'this-plane';
}

export const dealsLess = (way: Way) => dealsHits(way.spell) && supplyOf(way) !== 'beyond';

/** A wall that is drawn from what is at hand takes a round a level to form. */
export const formingRounds = (way: Way) =>
  way.spell.tags.includes('wall') && supplyOf(way) === 'at-hand' ? way.spell.level : 0;

export function materialObjection(way: Way, { material, materialYards }: AtHand): Objection | undefined {
  const { spell, ecl } = way;
  if (!needsMaterial(spell) || supplyOf(way) !== 'at-hand') return undefined;
  const rule = isBoltOrBall(spell) ? 'whent.material.bolt' : 'whent.material.local';
  if (material === 'none') {
    if (!isBoltOrBall(spell))
      return [rule, phrase`${spellName(spell)} cannot make its material from nothing.`, 'Cast it elsewhere.'];
    const lack = spell.tags.includes('lightning') ? 'the right conditions for lightning' : 'its material gathered';
    return [rule, phrase`${spellName(spell)} needs ${lack}.`, 'Gather it first, or draw on another source.'];
  }
  if (materialYards > ecl) {
    return [rule, `The material must be within ${counted(ecl, 'yard')}, not ${materialYards}.`, 'Move closer.'];
  }
  const tooSmall = material === 'campfire' && spell.type === 'BE' && spell.tags.includes('fire');
  return tooSmall ? [rule, 'A ball of fire needs a bonfire.', 'Build the fire up.'] : undefined;
}

function planAtHand(way: Way, atHand: AtHand, desk: Desk): void {
  const { spell } = way;
  const objection = materialObjection(way, atHand);
  if (objection) desk.refuse(...objection);
  else if (atHand.material === 'enough') desk.note('whent.material.local', 'Enough material is taken to be at hand.');
  else if (isBoltOrBall(spell) && spell.tags.includes('fire')) {
    desk.note('whent.material.bolt', 'The bolt snuffs out the fire that it is drawn from.');
  }
  if (isBoltOrBall(spell)) {
    const damage = { label: "Structural damage to the material's source", value: 2 * spell.level };
    desk.show('structuralDamage', { ...damage, rule: 'whent.material.structure' });
  } else if (spell.tags.includes('wall')) {
    desk.show('formingRounds', { label: 'Forms in', value: spell.level, unit: 'rounds', rule: 'whent.material.wall' });
    desk.note('whent.material.wall', 'The wall draws evenly from all around, and flows back when it ends.');
  }
}

/** Checks that a spell has its material, and says whether its damage is reduced. */
export function planMaterials(way: Way, atHand: AtHand, desk: Desk): boolean {
  const { spell, art, ecl } = way;
  if (!needsMaterial(spell) && !dealsHits(spell)) return false;
  const supply = supplyOf(way);
  if (supply === 'beyond') {
    desk.note('whent.material.paths', `${nameOf(art)} brings its own material, at full force.`);
    return false;
  }
  if (needsMaterial(spell) && supply === 'at-hand') planAtHand(way, atHand, desk);
  else if (needsMaterial(spell)) {
    const near = atHand.material !== 'none' && atHand.materialYards <= ecl;
    const choice = near ? `from within ${counted(ecl, 'yard')}, or ` : '';
    desk.note('whent.material.paths', `The material comes at once, ${choice}generally from the plane.`);
  }
  if (dealsHits(spell)) desk.note('whent.material.damage', 'Hits are halved, and criticals are one step lower.');
  return dealsHits(spell);
}
