import { type Action, defineAction } from '../action.ts';
import { field } from '../fields/index.ts';
import type { RecordKind } from '../records.ts';
import { phrase, privately } from '../text.ts';
import { encounterOnTheMap, pause, spareFromEncounter } from './encounters.ts';
import { namesOffstage, type SavedMap } from './kinds.ts';
import { nameShownMap, putMapAway, shownMap } from './maps.ts';
import { bringOnstage, withFreeNames } from './offstage.ts';

const RULE = 'core.encounters';

export function mapActions(maps: RecordKind<SavedMap>): Action[] {
  const show = defineAction({
    id: 'show-map',
    title: 'Show another map',
    summary: 'Puts the present map away with the strangers who stand on it, and brings another into play.',
    group: 'map',
    fields: { name: field.record('Map', maps) },
    offered: (world) => world.all(maps).some(({ shown }) => !shown),
    plan({ name: saved }, desk) {
      if (saved.shown) desk.forbid(RULE, 'That map is shown already.');
      const running = encounterOnTheMap(desk);
      if (running) desk.note(RULE, `${running.name} will be paused.`, { audience: 'gm' });
      return { saved, running };
    },
    resolve({ saved, running }, table) {
      if (running) pause(table, running);
      putMapAway(table);
      const coming = withFreeNames(table, saved);
      bringOnstage(table, coming);
      spareFromEncounter(table, namesOffstage(coming));
      nameShownMap(table, saved.name);
      table.say('core.map', 'The map changes.');
      return {};
    },
    headline: ({ name }) => phrase`Another map${privately(`: ${name.name}`)}`,
  });
  const name = defineAction({
    id: 'name-map',
    title: 'Name this map',
    summary: 'Gives the map that is shown a name of its own, so that you can come back to it.',
    group: 'map',
    fields: { name: field.name('Name') },
    offered: (world) => shownMap(world) === undefined,
    plan({ name }, desk) {
      if (shownMap(desk)) desk.forbid(RULE, 'This map has a name already.', 'Rename it.');
      if (desk.find(maps, name)) desk.forbid(RULE, `The name "${name}" is taken.`, 'Choose another.');
      return name;
    },
    resolve(name, table) {
      nameShownMap(table, name);
      return {};
    },
    headline: ({ name }) => phrase`The map is called ${privately(name)}`,
  });
  return [show, name];
}
