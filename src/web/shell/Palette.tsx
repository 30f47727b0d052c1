import { clsx } from 'clsx';
import { useState } from 'react';
import { Autocomplete, Input, Menu, MenuItem, TextField } from 'react-aria-components';
import { useLocation } from 'wouter';
import { useActions } from '../actions/context.ts';
import { useCampaign, useCampaignQuery } from '../api/index.ts';
import { sheetPath } from '../sheet/creature-menu.ts';
import common from '../styles/common.module.css';
import { useSelectedCaster } from '../table/selection.ts';
import fieldStyles from '../ui/field.module.css';
import { Dialog, matches } from '../ui/index.ts';
import overlaysStyles from '../ui/overlays.module.css';
import styles from './Palette.module.css';
import { useScreens } from './screens.tsx';
import { switchTheme } from './theme.ts';

const MOST_SHOWN = 9;

interface Command {
  readonly label: string;
  readonly kind: string;
  /** More words to find it by. */
  readonly words?: string;
  run(): void;
}

function useCommands(onKeys: () => void): Command[] {
  const { table } = useCampaign();
  const { open, run, undo, redo } = useActions();
  const [, navigate] = useLocation();
  const caster = useSelectedCaster().caster?.name;
  const spells = useCampaignQuery('GET /api/campaigns/:id/spells').data?.spells ?? [];
  const { lastCast } = table;
  const commands: (Command | undefined)[] = [
    lastCast && {
      label: `Again: ${lastCast.headline}`,
      kind: 'Action',
      words: 'repeat',
      run: () => run(lastCast.intent),
    },
    table.undo && { label: `Undo: ${table.undo.headline}`, kind: 'Log', run: () => undo() },
    table.redo && { label: `Redo: ${table.redo.headline}`, kind: 'Log', run: () => redo() },
    ...table.actions.map(({ id, title, summary, fields }) => ({
      label: title,
      kind: 'Action',
      words: `${id} ${summary}`,
      run: () => (fields.length === 0 || id === 'start-fight' ? run({ action: id }) : open(id)),
    })),
    ...useScreens().map(({ title, path }) => ({
      label: title,
      kind: 'Screen',
      words: 'go to',
      run: () => navigate(path),
    })),
    ...table.creatures.map(({ name }) => ({ label: name, kind: 'Sheet', run: () => navigate(sheetPath(name)) })),
    { label: 'All campaigns', kind: 'Screen', words: 'home', run: () => navigate('~/') },
    { label: 'Switch light and dark', kind: 'App', words: 'theme', run: switchTheme },
    { label: 'Keyboard shortcuts', kind: 'App', words: 'help keys', run: onKeys },
    ...spells.map(({ name }) =>
      caster ? { label: `Cast ${name}`, kind: caster, run: () => open('cast', { caster, spell: name }) } : undefined,
    ),
  ];
  return commands.filter((command) => command !== undefined);
}

/** Any action, screen, sheet or spell, found by typing. It comes with the shell, since the first letters follow at once. */
export function Palette({ onClose, onKeys }: { onClose(): void; onKeys(): void }) {
  const [search, setSearch] = useState('');
  const commands = useCommands(onKeys).map((command, id) => ({ ...command, id }));
  const byLabel = commands
    .filter(({ label }) => matches(label, search))
    .toSorted((a, b) => (search ? a.label.length - b.label.length : 0));
  const byWords = commands.filter(
    ({ label, kind, words = '' }) => !matches(label, search) && matches(`${label} ${kind} ${words}`, search),
  );
  return (
    <Dialog title="Do anything" onClose={onClose}>
      <Autocomplete inputValue={search} onInputChange={setSearch}>
        <TextField aria-label="Command" autoFocus>
          <Input className={fieldStyles.input} placeholder="An action, a spell, a name or a screen" />
        </TextField>
        <Menu
          className={styles.palette}
          aria-label="Commands"
          items={[...byLabel, ...byWords].slice(0, MOST_SHOWN)}
          renderEmptyState={() => <p className={common.muted}>Nothing has those words.</p>}
        >
          {({ label, kind, run }) => (
            <MenuItem
              className={overlaysStyles.menuItem}
              textValue={label}
              onAction={() => {
                onClose();
                run();
              }}
            >
              <span className={common.grow}>{label}</span>{' '}
              <span className={clsx(common.muted, common.small)}>{kind}</span>
            </MenuItem>
          )}
        </Menu>
      </Autocomplete>
    </Dialog>
  );
}
