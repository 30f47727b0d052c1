import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import common from '../styles/common.module.css';
import { grouped, IconButton, Menu, type MenuChoice } from '../ui/index.ts';
import styles from './cards.module.css';

/** What a part of the screen is for, and its buttons. */
export function Intro({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div className={clsx(common.row, common.spread)}>
      <p className={common.muted}>{text}</p>
      <div className={common.row}>{children}</div>
    </div>
  );
}

export function Cards({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul className={styles.cards} aria-label={label}>
      {children}
    </ul>
  );
}

interface CardProps {
  name: string;
  tags?: ReactNode;
  lines?: readonly (string | undefined)[];
  choices: readonly MenuChoice[];
  /** Its buttons. */
  children: ReactNode;
}

export function Card({ name, tags, lines = [], choices, children }: CardProps) {
  return (
    <li className={clsx(common.card, styles.item)}>
      <div className={styles.head}>
        <div className={clsx(common.row, common.grow)}>
          <h2>{name}</h2>
          {tags}
        </div>
        {choices.length > 0 && (
          <Menu trigger={<IconButton icon="more" size="small" label={`More for ${name}`} />} choices={choices} />
        )}
      </div>
      {lines.map(
        (line, place) =>
          line && (
            <p key={place} className={styles.line}>
              {line}
            </p>
          ),
      )}
      <div className={clsx(common.row, styles.buttons)}>{children}</div>
    </li>
  );
}

/** `3 × Skeleton, Voll` */
export function tally(names: readonly string[]): string {
  return grouped(names, (name) => name.replace(/ \d+$/, ''))
    .map(([stem, alike]) => (alike.length > 1 ? `${alike.length} × ${stem}` : alike[0]))
    .join(', ');
}
