import type { CreatureView } from '../../campaign/sheets.ts';
import type { Item, Meter, Section, Stat } from '../../engine/views.ts';
import { bold, dim, toned } from '../output.ts';
import { bar, blocks, columns } from './layout.ts';

function statText({ value, base, tone }: Stat): string {
  return toned(tone, String(value)) + (base === undefined || base === value ? '' : dim(` (${base})`));
}

export function statLines(stats: readonly Stat[]): string[] {
  return columns(stats.map((stat) => [stat.label, statText(stat), dim(stat.note ?? '')]));
}

function meterLines(meters: readonly Meter[]): string[] {
  return columns(meters.map(({ label, value, max }) => [label, bar(max > 0 ? value / max : 0), `${value} of ${max}`]));
}

function itemLines(items: readonly Item[]): string[] {
  return columns(
    items.map(({ label, detail, tags = [], tone, progress }) => [
      toned(tone, label),
      [progress && bar(progress.done / progress.of, 10), detail, dim(tags.join(', '))].filter(Boolean).join('  '),
    ]),
  );
}

function bodyOf(section: Section): string[] {
  switch (section.kind) {
    case 'stats':
      return statLines(section.stats);
    case 'list':
      return section.items.length > 0 ? itemLines(section.items) : [dim(`  ${section.empty ?? 'None.'}`)];
    case 'grid': {
      const headings = section.rows[0]?.cells.map(({ label }) => dim(label)) ?? [];
      return columns([headings, ...section.rows.map(({ cells }) => cells.map(statText))]);
    }
  }
}

function sectionLines(section: Section): string[] {
  const capacity = section.kind === 'list' ? section.capacity : undefined;
  const fullness = capacity ? dim(` ${capacity.used} of ${capacity.max} ${capacity.unit}`) : '';
  return [bold(section.title) + fullness, ...bodyOf(section), ...(section.note ? [dim(`  ${section.note}`)] : [])];
}

/** A caster or figure at a glance. */
export function cardLines({
  name,
  subtitle,
  activity,
  hidden,
  outOfSight,
  meters,
  badges = [],
  effects,
  projects,
}: CreatureView): string[] {
  const about = [subtitle, activity, hidden ? 'Hidden' : outOfSight && "Out of the party's sight"]
    .filter(Boolean)
    .join('. ');
  return [`${bold(name)}  ${dim(about)}`, ...meterLines(meters), ...itemLines([...badges, ...effects, ...projects])];
}

export function sheetLines(view: CreatureView): string[] {
  return blocks(
    cardLines(view),
    ...view.sections.map(sectionLines),
    view.notes
      ? [`${bold('Notes')}  ${dim(view.notesShown ? 'shown to the players' : 'yours alone')}`, view.notes]
      : [],
  );
}
