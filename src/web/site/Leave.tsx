import { setTabKey } from '../api/key.ts';
import { Button } from '../ui/index.ts';

function leave() {
  setTabKey('');
  location.reload();
}

/** An installed app has no address bar, so a table that does not open needs a way out. */
export function Leave() {
  if (!isSecureContext) return null;
  return (
    <div>
      <Button icon="back" onPress={leave}>
        Your own campaigns
      </Button>
    </div>
  );
}
