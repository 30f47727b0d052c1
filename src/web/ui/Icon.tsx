import styles from './Icon.module.css';

const PATHS = {
  spark: 'M12 3c.8 5.8 3.2 8.2 9 9-5.8.8-8.2 3.2-9 9-.8-5.8-3.2-8.2-9-9 5.8-.8 8.2-3.2 9-9z',
  die: 'M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM12 7.5l4.5 8h-9zM12 2.5v5M20.2 16.75L16.5 15.5M3.8 16.75L7.5 15.5',
  keypad:
    'M5 4h14a1 1 0 011 1v14a1 1 0 01-1 1H5a1 1 0 01-1-1V5a1 1 0 011-1zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  undo: 'M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10',
  redo: 'M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14',
  repeat: 'M20 12a8 8 0 11-2.6-5.9M18.5 2.5v4.3h-4.3',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  down: 'M6 9.5l6 6 6-6',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  next: 'M6 5.5l9 6.5-9 6.5zM18.5 5.5v13',
  search: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4',
  moon: 'M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z',
  hourglass: 'M6.5 3.5h11M6.5 20.5h11M8 3.5v3.5l4 5-4 5v3.5M16 3.5v3.5l-4 5 4 5v3.5',
  swords: 'M4 4l12 12M20 4L8 16M13.5 18.5l5-5M5.5 13.5l5 5M17 17l3 3M7 17l-3 3',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zM12 6.5V20',
  scroll: 'M6 3.5h12v17H6zM9.5 8h5M9.5 12h5M9.5 16h3',
  map: 'M3.5 6.5l5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13',
  flask: 'M9 3.5h6M10 3.5v6L4.8 18.5a1.3 1.3 0 001.1 2h12.2a1.3 1.3 0 001.1-2L14 9.5v-6M7 15h10',
  people:
    'M9 5a3.2 3.2 0 100 6.4A3.2 3.2 0 009 5zM3 19.5c.4-3.2 2.7-5 6-5s5.6 1.8 6 5M15.5 5.2a3.2 3.2 0 010 6M17.5 14.8c2 .7 3.2 2.3 3.5 4.7',
  sliders: 'M4 7h8M16 7h4M4 17h4M12 17h8M14 4.5v5M10 14.5v5',
  pencil: 'M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5',
  copy: 'M9 9h11v11H9zM15 5.5V4H4v11h1.5',
  trash: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  upload: 'M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14',
  print: 'M7 8.5V4h10v4.5M7 16.5H4v-8h16v8h-3M7 13.5h10V20H7z',
  shown: 'M3 12s3.3-6 9-6 9 6 9 6-3.3 6-9 6-9-6-9-6zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  label: 'M4 4h7.5l8.5 8.5-7.5 7.5L4 11.5zM8.5 8.5h.01',
  hidden: 'M3 12s3.3-6 9-6 9 6 9 6-3.3 6-9 6-9-6-9-6zM4.5 19.5l15-15',
  warning: 'M12 4l9 15.5H3zM12 10v4.5M12 17h.01',
  info: 'M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 11v5.5M12 8h.01',
} as const;

export type IconName = keyof typeof PATHS;

/** A decoration: the control or text beside it carries the meaning. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg className={styles.icon} data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
