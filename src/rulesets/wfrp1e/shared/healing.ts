import { DAY, type TimeRules, WEEK } from '../../../engine/index.ts';
import { BODIES, bodyOf, findAdept } from './adept.ts';
import { statOf } from './body.ts';
import { NATURAL_HEALING } from './options.ts';

const LIGHTLY_WOUNDED = 2;

export const HEALING: TimeRules<unknown>['healing'] = {
  isHurt({ name }, world) {
    const body = bodyOf(world, name);
    return body.wounds < statOf(body, 'w');
  },
  secondsPerWound({ name }, world) {
    const body = bodyOf(world, name);
    const isResting = findAdept(world, name)?.activity?.name !== 'active';
    if (!isResting || body.traits.includes('undead')) return undefined;
    if (!world.option(NATURAL_HEALING)) return undefined;
    return body.wounds >= LIGHTLY_WOUNDED ? DAY : WEEK;
  },
  healOne(name, { table, note }) {
    table.updateCreature(name, ({ wounds }) => ({ wounds: wounds + 1 }), BODIES);
    note('wfrp1e.base.healing', name, 'W healed', 1);
  },
};
