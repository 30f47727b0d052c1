import { clsx } from 'clsx';
import type { GridSection, Item, Meter, Section, Stat } from '../../engine/views.ts';
import type { Sheet } from '../../host/api-types.ts';
import { valueText } from '../reports/Reasons.tsx';
import styles from './PaperSheet.module.css';
import paperStyles from './paper.module.css';

const MOST_BOXES = 50;
/** A table or a profile with more columns than these runs across the whole page. */
const [NARROW_TABLE, NARROW_PROFILE] = [4, 10];

/** A caster's sheet as the rule set designs it, with boxes to tick where points are spent. */
export function PaperSheet({ sheet, dateline }: { sheet: Sheet; dateline: string }) {
  const { name, subtitle, meters, badges = [], effects, projects, notes } = sheet;
  const tracked = Object.entries({ 'Just now': [...badges, ...effects], Projects: projects });
  const sections: Section[] = [
    ...sheet.sections,
    ...tracked.map(([title, items]): Section => ({ kind: 'list', title, items })),
  ].filter((section) => !section.catalogue && !isEmpty(section));
  return (
    <article className={clsx(paperStyles.page, styles.sheet)} aria-label={`Sheet of ${name}`}>
      <header>
        <div>
          <h2>{name}</h2>
          <p>{subtitle}</p>
        </div>
        <p className={paperStyles.aside}>{dateline}</p>
      </header>
      <div className={styles.meters}>
        {meters.map((meter) => (
          <Gauge key={meter.label} meter={meter} />
        ))}
      </div>
      <div className={styles.sections}>
        {sections.map((section) => (
          <Part key={section.title} section={section} />
        ))}
      </div>
      <section className={styles.notes}>
        <h3>Notes</h3>
        <p>{notes}</p>
      </section>
    </article>
  );
}

function isEmpty(section: Section): boolean {
  return (
    (section.kind === 'list' ? section.items : section.kind === 'grid' ? section.rows : section.stats).length === 0
  );
}

function Gauge({ meter: { label, value, max } }: { meter: Meter }) {
  return (
    <div className={styles.meter}>
      <p>
        <span>{label}</span> <b>{valueText(value)}</b> of {valueText(max)}
      </p>
      <div className={styles.boxes} aria-hidden="true">
        {Array.from({ length: max <= MOST_BOXES ? max : 0 }, (_, index) => (
          <span key={index} />
        ))}
      </div>
    </div>
  );
}

const isProfile = (stats: readonly Stat[]) =>
  stats.every(({ label, value }) => label.length <= 4 && `${value}`.length <= 4);

function isWide(section: Section): boolean {
  if (section.kind === 'grid') return (section.rows[0]?.cells.length ?? 0) > NARROW_TABLE;
  return section.kind === 'stats' && isProfile(section.stats) && section.stats.length > NARROW_PROFILE;
}

function Part({ section }: { section: Section }) {
  const capacity = section.kind === 'list' ? section.capacity : undefined;
  return (
    <section data-wide={isWide(section) || undefined}>
      <h3>
        {section.title} {capacity && <small>{`${capacity.used} of ${capacity.max} ${capacity.unit}`}</small>}
      </h3>
      {section.kind === 'stats' && <Stats stats={section.stats} />}
      {section.kind === 'list' && <Items items={section.items} />}
      {section.kind === 'grid' && <Grid rows={section.rows} />}
      {section.note && <p className={paperStyles.aside}>{section.note}</p>}
    </section>
  );
}

function Value({ stat: { value, base } }: { stat: Stat }) {
  return (
    <>
      {valueText(value)} {base !== undefined && base !== value && <small>({valueText(base)})</small>}
    </>
  );
}

function Stats({ stats }: { stats: readonly Stat[] }) {
  return (
    <dl
      className={isProfile(stats) ? styles.profile : paperStyles.facts}
      data-part={isProfile(stats) ? undefined : 'paper-facts'}
    >
      {stats.map((stat) => (
        <div key={stat.label}>
          <dt>{stat.label}</dt>{' '}
          <dd>
            <Value stat={stat} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Items({ items }: { items: readonly Item[] }) {
  if (items.every(({ detail, tags }) => !detail && !tags?.length))
    return <p>{items.map(({ label }) => label).join(' · ')}</p>;
  return (
    <ul className={paperStyles.items} data-part="paper-items">
      {items.map(({ label, detail, tags = [] }, index) => (
        <li key={index}>
          <b>{label}</b> <span>{[detail, ...tags].filter(Boolean).join(' · ')}</span>
        </li>
      ))}
    </ul>
  );
}

function Grid({ rows }: Pick<GridSection, 'rows'>) {
  return (
    <table className={paperStyles.table} data-part="paper-table">
      <thead>
        <tr>
          {rows[0]?.cells.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells }, index) => (
          <tr key={index}>
            {cells.map((cell) => (
              <td key={cell.label}>
                <Value stat={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
