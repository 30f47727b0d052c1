import { defineAction, person, phrase } from '../../engine/index.ts';
import { cast } from './cast.ts';
import { gainPoints, MAGIC_POINTS } from './points.ts';
import { newcomerFields, planNewcomer, welcome } from './shared/careers/newcomer.ts';
import { commonActions } from './shared/definition.ts';

const createCaster = defineAction({
  id: 'create-caster',
  title: 'Make a caster',
  summary: 'Starts an apprentice, Initiate or Druid by the rules: rolled magic points, skills and starting spells.',
  group: 'gm',
  fields: newcomerFields,
  plan: (wish, desk) => planNewcomer(MAGIC_POINTS, wish, {}, desk),
  resolve(newcomer, table) {
    welcome(MAGIC_POINTS, table, newcomer);
    return { name: newcomer.caster.name };
  },
  headline: ({ side }, { name }) =>
    side === 'party' ? phrase`${person(name)} joins the party` : phrase`${person(name)} arrives`,
});

export const ACTIONS = [cast, ...commonActions(MAGIC_POINTS), createCaster, gainPoints];

export type ActionId = (typeof ACTIONS)[number]['id'];
