import { inBrief } from '../setup/record-fields.ts';
import { Notice } from '../ui/index.ts';
import type { Clash } from './merge.ts';
import { titleOf } from './schemas.ts';

function inWords({ path, theirs }: Clash): string {
  const place = path.map((step) => (typeof step === 'number' ? `Row ${step + 1}` : titleOf(step))).join(', ');
  return `${place || 'It'} ${theirs === undefined ? 'was removed' : `is now “${inBrief(theirs)}”`}.`;
}

/** Says why a save was held back. */
export function Clashes({ clashes }: { clashes: readonly Clash[] | undefined }) {
  if (!clashes?.length) return null;
  return (
    <Notice tone="bad">
      <p>
        <b>Not saved: this was changed elsewhere while you were editing.</b>
      </p>
      {clashes.map((clash, index) => (
        <p key={index}>{inWords(clash)}</p>
      ))}
      <p>What you typed is still here. Save again to use yours.</p>
    </Notice>
  );
}
