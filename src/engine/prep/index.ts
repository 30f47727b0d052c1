import { type Action, defineAction } from '../action.ts';
import { field } from '../fields/index.ts';
import type { Creature } from '../records.ts';
import { phrase, privately } from '../text.ts';
import { benchActions } from './bench.ts';
import { encounterActions } from './encounters.ts';
import type { PrepKinds } from './kinds.ts';
import { mapActions } from './map-actions.ts';
import { prepareAction } from './prepare-action.ts';

export function prepActions(kinds: PrepKinds): Action[] {
  const maps = kinds.maps ? mapActions(kinds.maps) : [];
  return [...encounterActions(kinds), ...maps, ...benchActions(kinds), saveToBestiary(kinds), prepareAction(kinds)];
}

function saveToBestiary({ beasts }: PrepKinds): Action {
  return defineAction({
    id: 'save-to-bestiary',
    title: 'Save to the bestiary',
    summary: 'Keeps a figure or a caster to add again by name, without what is on them now.',
    group: 'gm',
    fields: {
      original: field.creature('Who'),
      name: field.name('As', { default: ({ original }: { original: Creature }) => original.name.replace(/ \d+$/, '') }),
    },
    plan({ original, name }, desk) {
      if (desk.find(beasts, name))
        desk.refuse('core.encounters', `The bestiary has your ${name} already.`, 'Choose another name, or replace it.');
      const caster = desk.find(desk.ruleSet.casters, original.name);
      const fresh = {
        name,
        effects: [],
        hidden: false,
        revealed: undefined,
        side: original.side === 'party' ? ('foe' as const) : original.side,
      };
      const whole = desk.ruleSet.whole?.(original) ?? {};
      return caster
        ? { name, caster: { ...caster, ...whole, ...fresh, activity: undefined, projects: [] } }
        : { ...original, ...whole, ...fresh };
    },
    resolve(entry, table) {
      table.put(beasts, entry);
      table.say('core.encounters', phrase`${privately(entry.name)} is in the bestiary.`, { audience: 'gm' });
      return { name: entry.name };
    },
    headline: ({ name }) => phrase`Into the bestiary: ${privately(name)}`,
  });
}
