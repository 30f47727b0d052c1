import { clsx } from 'clsx';
import { useState } from 'react';
import type { CreatureCard } from '../../host/api-types.ts';
import { useActions } from '../actions/context.ts';
import { useCampaign, useCampaignQuery } from '../api/index.ts';
import { useGmChoices } from '../sheet/creature-menu.ts';
import { SheetView } from '../sheet/SheetView.tsx';
import common from '../styles/common.module.css';
import { Button, Dialog, IconButton, Menu, type MenuChoice, Tag } from '../ui/index.ts';
import { BeastList } from './Bestiary.tsx';
import styles from './Foes.module.css';
import rowStyles from './rows.module.css';

/** Who is in the encounter that is being prepared, beside the bestiary from which to add more. */
export function Foes({ party }: { party: readonly string[] }) {
  const { open } = useActions();
  const foes = useCampaign().table.creatures.filter(({ name }) => !party.includes(name));
  const bestiary = useCampaignQuery('GET /api/campaigns/:id/prepared').data?.bestiary;
  return (
    <div className={styles.columns}>
      <section className={common.stack} aria-label="Foes">
        <div className={common.row}>
          <h2 className={common.grow}>Foes</h2>
          <Button size="small" icon="plus" aria-label="Add figures" onPress={() => open('add-figures')}>
            Figures
          </Button>
          <Button
            size="small"
            icon="plus"
            aria-label="Add a caster"
            onPress={() => open('add-caster', { data: { side: 'foe' } })}
          >
            Caster
          </Button>
        </div>
        {foes.length === 0 ? (
          <p className={common.muted}>Nobody yet. Add some from the bestiary, or write your own.</p>
        ) : (
          <ul className={clsx(common.card, rowStyles.rows)}>
            {foes.map((foe) => (
              <Foe key={foe.name} foe={foe} />
            ))}
          </ul>
        )}
      </section>
      <div className={clsx(common.stack, styles.bestiary)}>
        <h2>Bestiary</h2>
        {bestiary && <BeastList bestiary={bestiary} />}
      </div>
    </div>
  );
}

function Foe({ foe }: { foe: CreatureCard }) {
  const { name, subtitle, meters, kind, hidden } = foe;
  const [reading, setReading] = useState(false);
  const sheet: MenuChoice = { label: 'Open the sheet', icon: 'scroll', run: () => setReading(true) };
  const brief = [subtitle, ...meters.map(({ label, value }) => value > 0 && `${label} ${value}`)]
    .filter(Boolean)
    .join(' · ');
  return (
    <li>
      <div className={common.grow}>
        <b>{name}</b> {kind === 'caster' && <Tag>Caster</Tag>} {hidden && <Tag>Hidden</Tag>}
        <p className={clsx(common.muted, common.small)}>{brief}</p>
      </div>
      <Menu
        trigger={<IconButton icon="more" size="small" label={`More for ${name}`} />}
        choices={[sheet, ...useGmChoices(foe)]}
      />
      {reading && (
        <Dialog title={name} summary={subtitle} wide="widest" onClose={() => setReading(false)}>
          <SheetView name={name} />
        </Dialog>
      )}
    </li>
  );
}
