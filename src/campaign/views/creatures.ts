import type { Creature } from '../../engine/records.ts';
import type { Item, Section, Stat } from '../../engine/views.ts';
import { type CreatureView, creatureView } from '../sheets.ts';
import { reasonsFor } from './lines.ts';
import type { Sight } from './sight.ts';
import type { CreatureCard, Sheet } from './types.ts';
import type { Vantage } from './vantage.ts';

function stampOf(vantage: Vantage, creature: Creature) {
  return vantage.stamp(vantage.world.kindOfCreature(creature.name) ?? vantage.ruleSet.figures, creature);
}

const withoutShortcuts = ({ shortcuts: _, ...item }: Item): Item => item;

export function cardOf(vantage: Vantage, creature: Creature): CreatureCard {
  const { name, side } = creature;
  const { sections: _, notes: __, ...view } = viewOf(vantage, name);
  const card = { ...view, yours: vantage.actsFor(name), stamp: stampOf(vantage, creature) };
  if (card.yours) return card;
  if (vantage.sight?.seesNumbersOf(name)) {
    return { ...card, projects: card.projects.map(withoutShortcuts), badges: card.badges?.map(withoutShortcuts) };
  }
  // The numbers that the player's odds take for a stranger are only guesses, so they are not shown.
  return { ...card, subtitle: side === 'foe' ? 'Foe' : 'Bystander', meters: [], badges: [], projects: [] };
}

/** A sheet, for the GM or its own player. An unknown name is bad input. */
export function sheetOf(vantage: Vantage, name: string): Sheet | undefined {
  const creature = vantage.world.creature(name);
  if (!vantage.actsFor(creature.name)) return undefined;
  const record = vantage.sight ? undefined : creature;
  return { ...viewOf(vantage, creature.name), stamp: stampOf(vantage, creature), record };
}

function viewOf({ world, sight }: Vantage, name: string): CreatureView {
  const view = creatureView(world, name);
  if (!sight) return view;
  const meters = view.meters.map((meter) => statFor(meter, sight));
  const mayEnd = world.creature(name).effects.map(({ by }) => sight.owns(by));
  const effects = view.effects.map((item, index) => (mayEnd[index] ? item : withoutShortcuts(item)));
  return { ...view, meters, effects, sections: view.sections.map((section) => sectionFor(section, sight)) };
}

function sectionFor(section: Section, sight: Sight): Section {
  const each = (stats: readonly Stat[]) => stats.map((stat) => statFor(stat, sight));
  if (section.kind === 'stats') return { ...section, stats: each(section.stats) };
  if (section.kind === 'list') return section;
  return { ...section, rows: section.rows.map((row) => ({ ...row, cells: each(row.cells) })) };
}

/** A player cannot change a value in place, so it has no path. */
function statFor<T extends Stat>(stat: T, sight: Sight): T {
  return { ...stat, path: undefined, reasons: stat.reasons && reasonsFor(sight, stat.reasons) };
}
