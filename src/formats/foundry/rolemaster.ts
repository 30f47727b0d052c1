import { hasName, sameName } from '../../engine/names.ts';
import type { Reading } from '../import/reading.ts';
import type { FoundryDocument, FoundrySystem } from './document.ts';

const STATS = {
  ag: 'agility',
  co: 'constitution',
  me: 'memory',
  re: 'reasoning',
  sd: 'self_discipline',
  em: 'empathy',
  in: 'intuition',
  pr: 'presence',
  qu: 'quickness',
  st: 'strength',
};

const NO_ART = 'unfocused';
const POWER_SKILL = 'Power Point Development';

/** Whent has arts where Rolemaster has spell lists, and only a person can say which list is which art. */
function artOf(list: string, reading: Reading): string | undefined {
  const arts = reading.world.ruleSet.importing?.choices?.art ?? [];
  const text = `Which art is the spell list ${list}? Until you say, its spells are unfocused.`;
  return arts.find((art) => sameName(art, list)) ?? reading.ask({ id: list, text, choices: arts });
}

function skillsOf(actor: FoundryDocument, reading: Reading) {
  const lists = actor.items('spell').map((spell) => spell.text('spell_list'));
  const skills = new Map<string, number>();
  const forming = new Map<string, number>();
  const drawing = new Map<string, number>();
  for (const skill of actor.items('skill')) {
    const ranks = skill.number('ranks') ?? 0;
    if (ranks === 0) continue;
    const isList = hasName(lists, skill.name) || /\blists?\b/i.test(skill.text('category'));
    const art = isList ? artOf(skill.name, reading) : undefined;
    const source = sameName(skill.name, POWER_SKILL) ? reading.ask(drawingQuestion(actor)) : undefined;
    if (art && art !== NO_ART) forming.set(art, Math.max(ranks, forming.get(art) ?? 0));
    else if (source) drawing.set(source, ranks);
    else skills.set(skill.name, ranks);
  }
  return {
    skills: Object.fromEntries(skills),
    drawing: Object.fromEntries(drawing),
    forming: [...forming].map(([art, ranks]) => ({ art, ranks })),
  };
}

const drawingQuestion = ({ name }: FoundryDocument) => ({
  id: `${name} drawing`,
  text: `Which Drawing skill is ${name}'s ${POWER_SKILL}?`,
  choices: ['mundane', 'divine', 'arcane'],
});

/** rubendelblanco/RolemasterSS */
export const ROLEMASTER: FoundrySystem = {
  title: 'Rolemaster',
  ruleSets: ['whent'],
  itemsRead: ['skill'],
  isSpell: (document) => document.has('spell_list') || document.has('area_of_effect'),
  isActor: (document) => document.has('stats'),
  spell(spell, reading) {
    const list = spell.text('spell_list');
    return {
      art: (list && artOf(list, reading)) || NO_ART,
      level: spell.text('level'),
      // A small letter after the class marks a subconscious or mental spell.
      type: spell.text('type').replace(/^([A-Z]+)[sm*]+$/, '$1'),
      instantaneous: spell.text('instant'),
      range: spell.text('range'),
      duration: spell.text('duration'),
      area: spell.text('area_of_effect'),
      notes: list && `Spell list: ${list}`,
      description: spell.prose('description'),
    };
  },
  caster(actor, reading) {
    const points = actor.number('attributes.power_points.max');
    if (points)
      reading.warnings.push(
        `${actor.name}: The file's ${points} power points are not taken: here they follow from Drawing ranks.`,
      );
    const hits = actor.number('attributes.hits.max');
    return {
      level: actor.number('attributes.level') || undefined,
      race: actor.text('fixed_info.race') || undefined,
      profession: actor.text('fixed_info.profession') || undefined,
      stats: Object.fromEntries(
        Object.entries(STATS).map(([id, name]) => [id, actor.number(`stats.${name}.temp`) || undefined]),
      ),
      hits: hits || undefined,
      hitsTaken: hits && Math.max(0, hits - (actor.number('attributes.hits.current') ?? hits)),
      ...skillsOf(actor, reading),
    };
  },
};
