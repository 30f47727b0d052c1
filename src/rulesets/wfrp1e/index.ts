import * as z from 'zod';
import {
  casterFields,
  casterKind,
  defineRuleSet,
  figureFields,
  figureKind,
  spellFields,
  spellKind,
} from '../../engine/index.ts';

const blank = { subtitle: '', meters: [], sections: [] };

export default defineRuleSet({
  id: 'wfrp1e',
  name: 'wfrp1e',
  summary: 'Records and the clock only.',
  rules: {},
  casters: casterKind(z.strictObject(casterFields)),
  figures: figureKind(z.strictObject(figureFields)),
  spells: spellKind(z.strictObject(spellFields)),
  actions: [],
  time: {
    roundSeconds: 10,
    activities: { rest: { label: 'Rest' } },
    usualActivity: () => 'rest',
    fightActivity: 'rest',
  },
  sheet: (caster) => caster,
  viewCaster: () => blank,
  viewFigure: () => blank,
  viewSpell: () => ({ group: 'Spells', brief: '', facts: [] }),
});
