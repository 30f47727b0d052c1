import type { SpellEntry } from '../../host/api-types.ts';
import { grouped, matches, SearchField, Select, Switch } from '../ui/index.ts';
import styles from './SpellFilters.module.css';

export const NO_FILTER = { search: '', group: '', caster: '', unreadOnly: false };

type Filter = typeof NO_FILTER;

/** Level 2 comes before level 10. */
const { compare } = new Intl.Collator('en', { numeric: true });

export function inLibraryOrder(spells: readonly SpellEntry[]): SpellEntry[] {
  return spells.toSorted((a, b) => compare(a.group, b.group) || compare(a.name, b.name));
}

function textOf({ name, group, brief, description, notes, page, facts }: SpellEntry): string {
  return [name, group, brief, description, notes, page, ...facts.map(({ value }) => value)].join(' ');
}

/** The spells that a filter lets through, those found by their names first. */
export function passing(spells: readonly SpellEntry[], { search, group, caster, unreadOnly }: Filter): SpellEntry[] {
  const kept = spells.filter(
    (spell) =>
      (!group || spell.group === group) &&
      (!caster || spell.knownBy?.includes(caster)) &&
      (!unreadOnly || spell.warnings?.length),
  );
  if (search.trim() === '') return kept;
  const found = kept.filter((spell) => matches(textOf(spell), search));
  return [...new Set([...found.filter(({ name }) => matches(name, search)), ...found])];
}

interface FiltersProps {
  spells: readonly SpellEntry[];
  filter: Filter;
  onChange(filter: Filter): void;
}

export function Filters({ spells, filter, onChange }: FiltersProps) {
  const set = (change: Partial<Filter>) => onChange({ ...filter, ...change });
  const unread = spells.filter(({ warnings }) => warnings?.length).length;
  return (
    <div className={styles.spellFilters}>
      <SearchField
        label="Search the spells"
        shortcut="/"
        value={filter.search}
        onChange={(search) => set({ search })}
      />
      <Select
        label="Group"
        hideLabel
        placeholder="Every group"
        options={counts(spells.map(({ group }) => group))}
        value={filter.group}
        onChange={(group) => set({ group })}
      />
      <Select
        label="On the sheet of"
        hideLabel
        placeholder="Known or not"
        options={counts(spells.flatMap(({ knownBy = [] }) => knownBy).sort(compare))}
        value={filter.caster}
        onChange={(caster) => set({ caster })}
      />
      {(unread > 0 || filter.unreadOnly) && (
        <Switch
          label={`Partly unread (${unread})`}
          value={filter.unreadOnly}
          onChange={(unreadOnly) => set({ unreadOnly })}
        />
      )}
    </div>
  );
}

function counts(values: readonly string[]) {
  return grouped(values, (value) => value).map(([value, all]) => ({ value, label: `${value} (${all.length})` }));
}
