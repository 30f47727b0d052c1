import { clsx } from 'clsx';
import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import type { Choice } from '../../engine/fields/field.ts';
import type { CreatureCard, ResultView, SpellEntry } from '../../host/api-types.ts';
import { useActions } from '../actions/context.ts';
import { useCampaignQuery, useLastingKey, usePreview } from '../api/index.ts';
import { asText } from '../forms/values.ts';
import { Explained, valueText } from '../reports/Reasons.tsx';
import { useCasterActions } from '../sheet/creature-menu.ts';
import common from '../styles/common.module.css';
import {
  Button,
  Empty,
  ErrorNotice,
  grouped,
  IconButton,
  Loading,
  Menu,
  matches,
  SearchField,
  useKeys,
} from '../ui/index.ts';
import styles from './CastPanel.module.css';
import { usePickedSpell } from './selection.ts';

const Composer = lazy(async () => ({ default: (await import('../actions/Composer.tsx')).Composer }));

const MOST_OTHER_SPELLS = 24;

interface CastPanelProps {
  caster: CreatureCard;
  onResult?(result: ResultView): void;
}

/** A caster's spells, and then the one picked, with its price and its odds. */
export function CastPanel(props: CastPanelProps) {
  return <CastersSpells key={useLastingKey('caster', props.caster.name)} {...props} />;
}

function CastersSpells({ caster, onResult }: CastPanelProps) {
  const [picked, pick] = usePickedSpell(caster.name);
  const spellKey = useLastingKey('spell', picked);
  const library = useCampaignQuery('GET /api/campaigns/:id/spells').data?.spells;
  const panel = useRef<HTMLDivElement>(null);
  const shown = useRef(spellKey);
  useEffect(() => {
    if (shown.current === spellKey) return;
    shown.current = spellKey;
    // The button that was pressed has gone, and the keyboard's place must not go with it.
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
    if (picked) panel.current?.scrollIntoView({ block: 'start' });
  }, [picked, spellKey]);
  useKeys({ escape: picked ? () => pick(undefined) : undefined });
  return (
    <div className={styles.castPanel} data-part="cast-panel" ref={panel} tabIndex={-1}>
      {picked ? (
        <>
          <SpellHead
            name={picked}
            spell={library?.find(({ name }) => name === picked)}
            onBack={() => pick(undefined)}
          />
          <Suspense fallback={<Loading />}>
            <Composer
              key={spellKey}
              action="cast"
              initial={{ caster: caster.name, spell: picked }}
              settled={['caster', 'spell']}
              onResult={onResult}
              onStage
            />
          </Suspense>
        </>
      ) : (
        <>
          <OtherActions caster={caster} />
          <SpellPicker caster={caster} library={library ?? []} onPick={pick} />
        </>
      )}
    </div>
  );
}

function SpellHead({ name, spell, onBack }: { name: string; spell: SpellEntry | undefined; onBack(): void }) {
  return (
    <div className={styles.spellHead} data-part="spell-head">
      <IconButton icon="back" label="Other spells" variant="plain" onPress={onBack} />
      <div className={common.grow}>
        <h3>
          {name} <small>{spell?.group}</small>
        </h3>
        <ul className={styles.facts}>
          {spell?.facts.map(({ label, value, rule, reasons, note }) => (
            <li key={label}>
              <span className={common.muted}>{label}</span>{' '}
              <Explained
                label={label}
                rule={rule}
                reasons={reasons}
                more={note ? () => <p className={common.small}>{note}</p> : undefined}
              >
                {valueText(value)}
              </Explained>
            </li>
          ))}
        </ul>
        {spell?.description && <p className={common.small}>{spell.description}</p>}
      </div>
    </div>
  );
}

const MOST_BUTTONS = 2;

function OtherActions({ caster: { name, lastCast } }: { caster: CreatureCard }) {
  const { open, run } = useActions();
  const actions = useCasterActions().filter(({ id }) => id !== 'cast');
  const inView = actions.filter(({ group }) => group === 'casting').slice(0, MOST_BUTTONS);
  const others = actions.filter((action) => !inView.includes(action));
  return (
    <div className={clsx(common.row, styles.casterActions)}>
      {lastCast && (
        <Button icon="repeat" onPress={() => run(lastCast.intent)}>
          {asText(lastCast.intent.input?.spell)} again
        </Button>
      )}
      {inView.map(({ id, title }) => (
        <Button key={id} onPress={() => open(id, { caster: name })}>
          {title}
        </Button>
      ))}
      {others.length > 0 && (
        <Menu
          trigger={<Button opensMenu>Other actions</Button>}
          choices={others.map(({ id, title }) => ({ label: title, run: () => open(id, { caster: name }) }))}
        />
      )}
    </div>
  );
}

interface SpellPickerProps {
  caster: CreatureCard;
  library: readonly SpellEntry[];
  onPick(spell: string): void;
}

function SpellPicker({ caster, library, onPick }: SpellPickerProps) {
  const [search, setSearch] = useState('');
  const { data, error, refetch } = usePreview({ action: 'cast', input: { caster: caster.name }, odds: false });
  if (!data) return error ? <ErrorNotice error={error} retry={refetch} /> : <Loading />;

  const field = data.form.fields.find(({ name }) => name === 'spell');
  const known = field?.kind === 'choice' ? field.choices : [];
  const others = library
    .filter(({ name }) => search.trim() && matches(name, search) && !known.some(({ value }) => value === name))
    .slice(0, MOST_OTHER_SPELLS)
    .map(({ name, brief }): Choice => ({ value: name, label: name, detail: brief, group: 'Others in the library' }));
  const found = [...known.filter(({ label, group }) => matches(`${label} ${group}`, search)), ...others];
  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (found[0]) onPick(found[0].value);
        }}
      >
        <SearchField label="Find a spell" value={search} onChange={setSearch} shortcut="/" />
      </form>
      {grouped(found, ({ group }) => group).map(([group, spells]) => (
        <section key={group} className={styles.spellGroup}>
          <h3 className={common.eyebrow}>{group || 'Spells'}</h3>
          <ul>
            {spells.map(({ value, label, detail }) => (
              <li key={value}>
                <button type="button" className={styles.spellTile} onClick={() => onPick(value)}>
                  <span>{label}</span> <small>{detail}</small>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {found.length === 0 && (
        <Empty icon="book" title={search ? 'No spell has that name' : `${caster.name} has no spell ready`}>
          {!search && <p>Learn one under Other actions, or search the whole library above.</p>}
        </Empty>
      )}
    </>
  );
}
