import { useState } from 'react';
import type { ResultView } from '../../../server/api-types.ts';
import { DraftComposer } from '../../actions/Composer.tsx';
import { WaitingPanel } from '../../actions/WaitingPanel.tsx';
import { useCampaign } from '../../api/index.ts';
import { Entry } from '../../log/Entry.tsx';
import { Button } from '../../ui/index.ts';
import { AIM_FIELDS, type Casting } from '../modes/use-casting.ts';

const intoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** The rest of the cast, beside the map: its options and odds, then the dice that it waits for, then its report. */
export function CastForm({ casting: { draft, spell, template } }: { casting: Casting }) {
  const { waiting, log } = useCampaign().table;
  const [done, setDone] = useState<{ seq: number | undefined; input: object }>();
  const keep = ({ entry }: ResultView) => setDone({ seq: entry?.seq, input: draft.input });
  // Aiming anew puts the report away.
  const report = done?.input === draft.input ? log.find(({ seq }) => seq === done.seq) : undefined;

  if (waiting.length > 0) {
    return waiting.map((each) => (
      <div key={each.pending} ref={intoView}>
        <WaitingPanel waiting={each} onResult={keep} />
      </div>
    ));
  }
  if (report?.status === 'live') {
    return (
      <div className="stack">
        <div ref={intoView}>
          <Button icon="repeat" autoFocus onPress={() => setDone(undefined)}>
            Next cast
          </Button>
        </div>
        <Entry entry={report} open />
      </div>
    );
  }
  const settled = [...Object.keys(AIM_FIELDS), ...(template ? ['targets', 'partial'] : [])];
  return spell && <DraftComposer draft={draft} settled={settled} onResult={keep} onStage />;
}
