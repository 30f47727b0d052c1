import { clsx } from 'clsx';
import { Link, Redirect, useLocation } from 'wouter';
import type { CreatureCard } from '../../host/api-types.ts';
import { useActions } from '../actions/context.ts';
import { useCampaign, useLastingKey, withNewNames } from '../api/index.ts';
import common from '../styles/common.module.css';
import { Button, Empty, IconButton, LinkButton, Menu, type MenuChoice, useSearchParam } from '../ui/index.ts';
import { sheetPath, useCasterActions, useGmChoices, whyUnseen } from './creature-menu.ts';
import styles from './SheetScreen.module.css';
import { SheetView } from './SheetView.tsx';

const GROUP_TITLES = {
  casting: 'Magic',
  learning: 'Learn',
  advancement: 'Advance',
  belongings: 'Belongings',
  gm: 'GM',
};

export default function SheetScreen() {
  const asked = useSearchParam('name');
  const { table } = useCampaign();
  const { creatures } = table;
  const called = (wanted: string | undefined) => creatures.find(({ name }) => name === wanted);
  const creature = called(asked) ?? called(withNewNames(asked, table, 0, 'creature'));
  const key = useLastingKey('creature', creature?.name);
  return (
    <div className={clsx(common.page, styles.sheetPage)}>
      <nav className={common.row} aria-label="Sheets">
        <LinkButton href="/" variant="quiet" size="small" icon="back">
          Table
        </LinkButton>
        {creatures
          .filter(({ kind }) => kind === 'caster')
          .map(({ name }) => (
            <Link
              key={name}
              href={sheetPath(name)}
              className={styles.sheetTab}
              aria-current={name === creature?.name ? 'page' : undefined}
            >
              {name}
            </Link>
          ))}
      </nav>
      {creature ? (
        <>
          <SheetHead creature={creature} />
          <SheetView key={key} name={creature.name} />
          {creature.name !== asked && <Redirect to={sheetPath(creature.name)} replace />}
        </>
      ) : (
        <>
          <h1 className={common.visuallyHidden}>Sheet</h1>
          <Empty icon="people" title="Nobody of that name is in this campaign" />
        </>
      )}
    </div>
  );
}

function SheetHead({ creature }: { creature: CreatureCard }) {
  const { name, subtitle, activity, kind } = creature;
  const { open } = useActions();
  const actions = useCasterActions();
  const fighting = useCampaign().table.clock.round !== undefined;
  const [, navigate] = useLocation();
  const [edit, ...others] = useGmChoices(creature);
  const print: MenuChoice = {
    label: 'Print',
    icon: 'print',
    run: () => navigate(`/print?${new URLSearchParams({ caster: name })}`),
  };
  const menus = Object.entries(GROUP_TITLES).map(([group, title]) => ({
    title,
    choices: actions
      .filter((action) => action.group === group)
      .map(({ id, title: label }) => ({ label, run: () => open(id, { caster: name }) })),
  }));
  return (
    <div className={clsx(common.row, common.spread, styles.sheetHead)}>
      <div>
        <h1>{name}</h1>
        <p className={common.muted}>
          {[subtitle, !fighting && activity, whyUnseen(creature)].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className={common.row}>
        {kind === 'caster' &&
          menus
            .filter(({ choices }) => choices.length > 0)
            .map(({ title, choices }) => (
              <Menu key={title} trigger={<Button opensMenu>{title}</Button>} choices={choices} />
            ))}
        <Button icon="pencil" onPress={edit?.run}>
          Edit
        </Button>
        <Menu
          trigger={<IconButton icon="more" variant="plain" label={`More for ${name}`} />}
          choices={kind === 'caster' ? [print, ...others] : others}
        />
      </div>
    </div>
  );
}
