import type { ActionOffer, ResultView } from '../../host/api-types.ts';
import { useCampaign, useNamedState } from '../api/index.ts';
import { asText, asValues, type Values } from '../forms/values.ts';
import { Dialog } from '../ui/index.ts';
import { Composer } from './Composer.tsx';
import { kindActedOn } from './draft.ts';
import { RenameDialog } from './RenameDialog.tsx';
import { SideQuestion } from './SideQuestion.tsx';
import { SpanPresets } from './SpanPresets.tsx';

interface ActionDialogProps {
  action: string;
  input: Values;
  onResult(result: ResultView): void;
  onClose(): void;
}

function isWide({ id, fields, group }: ActionOffer): boolean {
  return (
    fields.includes('data') ||
    fields.includes('steps') ||
    id === 'create-caster' ||
    ['casting', 'learning'].includes(group)
  );
}

/** Whether the action makes a caster whose side has not been chosen. */
function lacksSide({ id, fields }: ActionOffer, { side, data }: Values): boolean {
  if (id === 'add-caster') return asValues(data).side === undefined;
  return id === 'create-caster' && fields.includes('side') && side === undefined;
}

export default function ActionDialog({ action, input: given, onResult, onClose }: ActionDialogProps) {
  const offer = useCampaign().table.actions.find(({ id }) => id === action);
  const [input, setInput] = useNamedState(given, kindActedOn(action, given));
  if (action === 'rename' && input.name !== undefined) {
    return <RenameDialog kind={asText(input.kind)} name={asText(input.name)} onClose={onClose} />;
  }
  if (offer && lacksSide(offer, input)) {
    const choose = (side: string) =>
      setInput({ ...input, ...(action === 'add-caster' ? { data: { side } } : { side }) });
    return <SideQuestion onChoose={choose} onClose={onClose} />;
  }
  const edits = action.startsWith('edit-') && input.name !== undefined;
  const subjectField = edits ? 'name' : input.who === undefined ? 'caster' : 'who';
  const subject = asText(input[subjectField]);
  return (
    <Dialog
      title={edits ? `Edit ${subject}` : `${subject && `${subject}: `}${offer?.title ?? action}`}
      summary={edits ? undefined : offer?.summary}
      wide={offer && isWide(offer)}
      onClose={onClose}
    >
      <Composer
        action={action}
        initial={input}
        settled={subject ? [subjectField] : []}
        presets={['pass-time', 'rest'].includes(action) ? (draft) => <SpanPresets draft={draft} /> : undefined}
        onResult={onResult}
      />
    </Dialog>
  );
}
