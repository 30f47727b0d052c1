import { field, type InputOf, type World } from '../../../engine/index.ts';
import { edgeField } from '../d20.ts';
import { lackOfFocus } from '../focus/focus.ts';
import { casterField, type WithCaster } from '../mage.ts';
import { CREATURES, type Mage, SPELLS, type Spell } from '../records.ts';
import { writtenSeconds } from './long-casts.ts';
import { castable, SOURCES, type Source, sourcesOf, usualSource } from './sources.ts';
import { surgesByItself } from './surge.ts';
import { rollsOf } from './working.ts';

interface Chosen {
  readonly caster: Mage;
  readonly spell: Spell;
  readonly bareHanded: boolean;
  readonly from: Source;
}

const attacks = ({ spell }: Chosen, world: World) => rollsOf(spell, world).attack;
const allowsSave = ({ spell }: Chosen, world: World) => rollsOf(spell, world).save !== undefined;

export const castFields = {
  caster: casterField,
  spell: field.record('Spell', SPELLS, { offer: ({ caster }: WithCaster, world) => castable(caster, world) }),
  bareHanded: field.toggle('With bare hands', {
    help: 'Casts without the focus this once.',
    advanced: true,
    shown: ({ caster }: Chosen) => !lackOfFocus(caster),
  }),
  from: field.choice('From', SOURCES, {
    default: (chosen: Chosen, world) => usualSource(chosen, world),
    offer: (chosen: Chosen, world) => [usualSource(chosen, world), ...sourcesOf(chosen.caster, chosen.spell)],
    shown: ({ caster, spell }: Chosen) => sourcesOf(caster, spell).some((source) => source !== 'memory'),
  }),
  takes: field.optional(
    field.duration('Time to cast', {
      help: 'Such as "3 minutes". Left out, it is rolled, or the GM is asked.',
      shown: (chosen: Chosen, world: World) => writtenSeconds(chosen, world) === undefined,
    }),
  ),
  targets: field.list('Targets', field.creature('Target', { of: CREATURES })),
  keepUp: field.toggle('Keep it up', {
    help: 'Uses the stored spell anew each round, as for a steady light, until it is ended.',
    shown: ({ from }: Chosen) => from === 'focus',
  }),
  distance: field.optional(
    field.number('Distance', { unit: 'feet', help: 'Checked against the range.', advanced: true }),
  ),
  edge: edgeField('Attack with', attacks),
  attackBonus: field.optional(
    field.number('Attack bonus', {
      help: 'In place of the usual one.',
      min: -99,
      max: 99,
      advanced: true,
      shown: attacks,
    }),
  ),
  saveEdge: edgeField('Targets save with', allowsSave),
  saveDc: field.optional(
    field.number('Save DC', { help: 'In place of the usual one.', max: 100, advanced: true, shown: allowsSave }),
  ),
  surge: field.toggle('The magic surges', {
    help: 'Calls for a roll to control a wild surge.',
    default: (chosen: Chosen, world) => surgesByItself(chosen, world),
    advanced: true,
  }),
  surgeDc: field.optional(
    field.number('Base DC of the surge', { help: 'Giving one calls for the roll.', max: 100, advanced: true }),
  ),
};

export type CastInput = InputOf<typeof castFields>;
