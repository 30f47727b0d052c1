import { useActions } from '../actions/context.ts';
import { useCampaign } from '../api/index.ts';
import { Button, Notice } from '../ui/index.ts';

const UPDATE = 'update-spells';

export function UpdateNotice() {
  const { open } = useActions();
  if (!useCampaign().table.actions.some(({ id }) => id === UPDATE)) return null;
  return (
    <Notice>
      <p>
        The built-in spells now work out their own effects, and this campaign has the older ones. Updating keeps your
        changes, and can be undone.
      </p>
      <Button size="small" onPress={() => open(UPDATE)}>
        See what changes
      </Button>
    </Notice>
  );
}
