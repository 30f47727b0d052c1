import { useEffect, useState } from 'react';
import { Button, Notice } from '../ui/index.ts';
import { useStorage } from './keeping.ts';

const WARNED = 'spellwright-warned';
const PLAYED = 'spellwright-played';

function note(name: string): void {
  try {
    localStorage.setItem(name, 'yes');
  } catch {
    // With the storage full, it is said again next time.
  }
}

const WARNING = (
  <p>
    <strong>Campaigns are kept in this browser only.</strong> It may clear them, and a private window always does when
    it closes. Save a copy of any that you care about.
  </p>
);

/** On the Campaigns screen. */
export function Welcome() {
  const promised = useStorage()?.promised;
  useEffect(() => note(WARNED), []);
  return (
    <>
      {!localStorage.getItem(PLAYED) && (
        <p>
          <strong>New here?</strong> Open one of these samples, pick a spell and roll. For a group or a caster of your
          own, choose New campaign.
        </p>
      )}
      {!promised && <Notice>{WARNING}</Notice>}
    </>
  );
}

/** A page cannot tell that its window is private, so whoever comes straight into a campaign is warned there. */
export function WarningIfMissed() {
  const [isWarned, setWarned] = useState(() => localStorage.getItem(WARNED) !== null);
  useEffect(() => note(PLAYED), []);
  if (isWarned) return null;
  const dismiss = () => {
    note(WARNED);
    setWarned(true);
  };
  return (
    <Notice>
      {WARNING}
      <Button size="small" onPress={dismiss}>
        I understand
      </Button>
    </Notice>
  );
}
