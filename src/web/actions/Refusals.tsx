import type { Refusal } from '../../engine/report.ts';
import { useCampaign } from '../api/index.ts';
import { RuleLink } from '../rules/RuleLink.tsx';
import common from '../styles/common.module.css';
import { Button, Notice, TextField } from '../ui/index.ts';
import styles from './Refusals.module.css';

/** Why an action cannot be done and what would fix it. The GM is offered the override. */
export function Refusals({
  refusals,
  onOverride,
  onInstead,
}: {
  refusals: readonly Refusal[];
  onOverride?: (() => void) | undefined;
  onInstead?: ((action: NonNullable<Refusal['instead']>) => void) | undefined;
}) {
  const { isGm } = useCampaign();
  const instead = refusals.find((refusal) => refusal.instead)?.instead;
  return (
    <Notice tone="warning">
      <div className={styles.refusals} role="status">
        <div className={common.grow}>
          {refusals.map(({ rule, reason, fix }) => (
            <p key={reason}>
              <strong>{reason}</strong> {fix} <RuleLink rule={rule} />
            </p>
          ))}
        </div>
        {instead && onInstead && (
          <Button variant="primary" onPress={() => onInstead(instead)}>
            {instead.label}
          </Button>
        )}
        {isGm && onOverride && refusals.every(({ overridable }) => overridable) && (
          <Button size="small" onPress={onOverride}>
            Override
          </Button>
        )}
      </div>
    </Notice>
  );
}

export function Override({ note, onChange }: { note: string; onChange(note: string | undefined): void }) {
  return (
    <div className={styles.override} data-part="override">
      <TextField
        label="The GM overrides, because"
        placeholder="A note for the log"
        maxLength={200}
        value={note}
        onChange={onChange}
        autoFocus
      />
      <Button onPress={() => onChange(undefined)}>Keep to the rules</Button>
    </div>
  );
}
