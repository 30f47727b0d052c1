import { defineLookup, field, InputError, type Lookup, type Point, type Template } from '../engine/index.ts';
import { caughtBy, spotAt } from './area.ts';
import { type BattleMap, readMap, type Spot, tokenNamed } from './battle-map.ts';
import { bestPlacement } from './best-placement.ts';
import { groupingOf, groupStruck } from './groups.ts';
import { HIGHEST_YARDS } from './records.ts';

const elevation = field.optional(
  field.number('Elevation', { min: -HIGHEST_YARDS, max: HIGHEST_YARDS, unit: 'yards', decimals: true }),
);

/** Whoever stands there, since a cone starts at the edge of their space and on their floor. */
function standingAt({ tokens }: BattleMap, square: Point): Spot {
  const here = tokens.filter(({ at }) => at[0] === square[0] && at[1] === square[1]);
  return here.length === 1 && here[0] ? here[0] : spotAt(square);
}

function onMap(map: BattleMap, name: string) {
  const token = tokenNamed(map, name);
  if (!token) throw new InputError(`${name} is not on the map.`);
  return token;
}

export function templateLookups(templates: readonly Template[]): Lookup[] {
  const template = field.choice(
    'Template',
    templates.map(({ id, label }) => ({ value: id, label })),
  );
  const called = (id: string) => templates.find((each) => each.id === id) as Template;
  const square = (label: string) => field.optional(field.point(label));
  const area = defineLookup({
    id: 'area',
    summary: 'Who is wholly under a template, who is partly under it, and who is behind a wall.',
    fields: { area: template, centre: square('Centre'), from: square('From'), toward: square('Toward'), elevation },
    answer({ area: id, from, ...aim }, desk) {
      const map = readMap(desk);
      return caughtBy(map, called(id), { ...aim, from: from && standingAt(map, from) });
    },
  });
  const best = defineLookup({
    id: 'best',
    summary: 'The centre or aim of a template that catches the most foes and no friends.',
    fields: {
      best: template,
      caster: field.creature('Caster'),
      range: field.optional(field.number('Range', { unit: 'yards', decimals: true })),
      elevation,
    },
    answer(input, desk) {
      const [map, chosen] = [readMap(desk), called(input.best)];
      const limits = { rangeYards: input.range, elevation: input.elevation };
      const found = bestPlacement(map, chosen, onMap(map, input.caster.name), limits);
      if (!found) return { foes: 0, full: [], partial: [], blocked: [] };
      const { square: aim, ...caught } = found;
      return { [chosen.shape === 'cone' ? 'toward' : 'centre']: aim, ...caught };
    },
  });
  return [area, best];
}

export function groupLookup(): Lookup {
  return defineLookup({
    id: 'group',
    summary: 'Everyone in the same group as a figure.',
    fields: {
      group: field.creature('Figure'),
      caster: field.optional(field.creature('Caster', { help: 'Whose spell falls on it. They are in no group.' })),
    },
    answer({ group, caster }, desk) {
      const map = readMap(desk);
      return { members: groupStruck(map, onMap(map, group.name), groupingOf(map, desk), caster) };
    },
  });
}
