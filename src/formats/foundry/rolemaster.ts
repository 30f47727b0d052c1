import { hasName, sameName } from '../../engine/names.ts';
import type { ImportBatch } from '../import/batch.ts';
import type { FoundryContext, FoundryDocument, FoundrySystem } from './document.ts';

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
function artOf(list: string, { world, questions }: ImportBatch): string | undefined {
  const arts = world.ruleSet.importing?.choices?.art ?? [];
  const text = `Which art is the spell list ${list}? Until you say, its new spells are unfocused.`;
  return arts.find((art) => sameName(art, list)) ?? questions.ask({ id: list, text, choices: arts }, { lasts: true });
}

/** A spell names its list by the list's id. Before February 2025 it had the list's name. */
function listOf(spell: FoundryDocument, { find }: FoundryContext): string {
  const written = spell.text('spell_list');
  return (find(String(spell.flag('rmss.containerId') ?? '')) ?? find(written))?.name ?? written;
}

function skillsOf(actor: FoundryDocument, context: FoundryContext) {
  const { batch, find } = context;
  const lists = [
    ...actor.items('spell_list').map(({ name }) => name),
    ...actor.items('spell').map((spell) => listOf(spell, context)),
  ];
  const skills = new Map<string, number>();
  const forming = new Map<string, number>();
  const drawing = new Map<string, number>();
  for (const skill of actor.items('skill')) {
    const ranks = skill.number('ranks') ?? 0;
    if (ranks === 0) continue;
    const category = find(skill.text('category'))?.name ?? skill.text('category');
    const art = hasName(lists, skill.name) || /\blists?\b/i.test(category) ? artOf(skill.name, batch) : undefined;
    const source = sameName(skill.name, POWER_SKILL)
      ? batch.questions.ask(drawingQuestion(actor), { lasts: true })
      : undefined;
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
  ids: /rmss|rolemaster/i,
  ruleSets: ['whent'],
  itemsRead: ['skill', 'skill_category', 'spell_list'],
  isSpell: (document) => document.has('spell_list') || document.has('area_of_effect'),
  isActor: (document) => document.has('stats'),
  meanwhile: { art: NO_ART },
  spell(spell, context) {
    const list = listOf(spell, context);
    // The question is asked here, so that it can say which value is used until it is answered.
    if (list) artOf(list, context.batch);
    return {
      art: list,
      level: spell.text('level'),
      type: spell.text('type') + (spell.text('type') === 'E' ? spell.text('subType').replace(/[^bd]/gi, '') : ''),
      instantaneous: spell.text('instant'),
      range: spell.text('range'),
      duration: spell.text('duration'),
      area: spell.text('area_of_effect'),
      aside: list && `Spell list: ${list}`,
      description: spell.prose('description'),
    };
  },
  caster(actor, context) {
    const points = actor.number('attributes.power_points.max');
    const text = `${actor.name}: The file's ${points} power points are not taken: here they follow from Drawing ranks.`;
    if (points) context.batch.warn({ code: 'not-taken', name: actor.name, text });
    const hitsLeft = actor.number('attributes.hits.current');
    const hits = actor.number('attributes.hits.max');
    return {
      level: actor.number('attributes.level') || undefined,
      race: actor.text('fixed_info.race') || undefined,
      profession: actor.text('fixed_info.profession') || undefined,
      stats: Object.fromEntries(
        Object.entries(STATS).map(([id, name]) => [id, actor.number(`stats.${name}.temp`) || undefined]),
      ),
      hits: hits || undefined,
      hitsTaken: hits && hitsLeft !== undefined ? Math.max(0, hits - hitsLeft) : undefined,
      ...skillsOf(actor, context),
    };
  },
};
