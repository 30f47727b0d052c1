import { useState } from 'react';
import { joinedKey, rememberJoined, setTabKey } from '../api/key.ts';
import common from '../styles/common.module.css';
import { Button, Notice } from '../ui/index.ts';

/** The site always opens on this browser's own campaigns, so a player who closed their tab needs a way back. */
export function Rejoin() {
  const [key, setKey] = useState(joinedKey);
  if (!key) return null;
  const rejoin = () => {
    setTabKey(key);
    location.reload();
  };
  const forget = () => {
    rememberJoined('');
    setKey('');
  };
  return (
    <Notice>
      <p>You joined a GM's table from this browser.</p>
      <div className={common.row}>
        <Button size="small" variant="primary" onPress={rejoin}>
          Back to the table
        </Button>
        <Button size="small" variant="quiet" onPress={forget}>
          Forget it
        </Button>
      </div>
    </Notice>
  );
}
