import { useEffect, useState } from 'react';
import { useCampaignQuery } from '../api/index.ts';

/** A value as it stood when it last kept still, so that half a word is not called wrong. */
export function useSettled<T>(value: T, ms: number): [settled: T, isCurrent: boolean] {
  const json = JSON.stringify(value);
  const [settled, setSettled] = useState(json);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(json), ms);
    return () => clearTimeout(timer);
  }, [json, ms]);
  return [JSON.parse(settled), settled === json];
}

const PAUSE_MS = 200;

/** The faults of some steps as they are being written, or else their summary. */
export function useCheckedSteps(steps: readonly unknown[], duration: string | undefined) {
  const [body] = useSettled({ steps, duration: duration?.slice(0, 200) }, PAUSE_MS);
  return useCampaignQuery('POST /api/campaigns/:id/steps/check', { body }).data ?? { faults: [] };
}
