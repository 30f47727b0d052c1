import { clsx } from 'clsx';
import { counted, listed } from '../../engine/words.ts';
import type { Change } from '../../formats/import/changes.ts';
import common from '../styles/common.module.css';
import { Button, ButtonBar, ErrorNotice, grouped, Loading } from '../ui/index.ts';
import { type Dropped, finishWith } from './dropped.ts';
import { Findings } from './Findings.tsx';
import { ImportChoices } from './ImportChoices.tsx';
import styles from './Review.module.css';
import { useImport } from './use-import.ts';

export interface Imported {
  readonly name: string;
  readonly entry: number;
  /** `3 spells and 1 caster` */
  readonly summary: string;
  readonly kinds: readonly string[];
}

function tally(changes: readonly Change[]): Pick<Imported, 'summary' | 'kinds'> {
  const byKind = grouped(
    changes.filter(({ effect }) => effect !== 'unchanged'),
    ({ kind }) => kind,
  );
  return {
    summary: listed(byKind.map(([kind, all]) => counted(all.length, kind))),
    kinds: byKind.map(([kind]) => kind),
  };
}

interface ReviewProps {
  dropped: Dropped;
  onImported(imported: Imported): void;
}

/** What an import would do, the choices of how to read it, and the button that imports it. */
export function Review({ dropped, onImported }: ReviewProps) {
  const { name } = dropped;
  const { view, current, options, setOptions, commit, progress, error, retry } = useImport(dropped);
  const { summary, kinds } = tally(view?.changes ?? []);
  const send = () =>
    commit.mutate(undefined, { onSuccess: (entry) => entry && onImported({ name, entry, summary, kinds }) });
  return (
    <section className={clsx(common.card, styles.review)} aria-labelledby="review-title" aria-busy={!current && !error}>
      <div>
        <p className={common.eyebrow}>Preview</p>
        <h2 id="review-title" tabIndex={-1} ref={focusOnce}>
          {name}
        </h2>
      </div>
      {error && <ErrorNotice error={error} retry={retry} />}
      {!view && !error && <Loading label="Reading" />}
      {view && <ImportChoices view={view} options={options} onChange={setOptions} />}
      {view && !view.fault && (
        <Findings
          view={view}
          leaveOut={options.leaveOut ?? []}
          onLeaveOut={(leaveOut) => setOptions({ ...options, leaveOut })}
        />
      )}
      <ButtonBar>
        {commit.error && <ErrorNotice error={commit.error} />}
        <Button variant="primary" size="large" isDisabled={!current || !summary || commit.isPending} onPress={send}>
          {commit.isPending ? 'Importing…' : `Import ${summary}`}
        </Button>
        <Button size="large" isDisabled={commit.isPending} onPress={() => finishWith(dropped)}>
          Cancel
        </Button>
        {summary && <p className={clsx(common.muted, common.small)}>Undo takes it all back.</p>}
      </ButtonBar>
      {progress}
    </section>
  );
}

function focusOnce(heading: HTMLElement | null): void {
  heading?.focus();
}
