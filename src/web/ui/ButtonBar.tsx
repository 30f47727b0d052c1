import type { ReactNode } from 'react';
import styles from './ButtonBar.module.css';

/** The buttons that finish a form. They stay in reach however long it is. */
export function ButtonBar({ children }: { children: ReactNode }) {
  return (
    <div className={styles.buttonBar} data-part="button-bar">
      {children}
    </div>
  );
}
