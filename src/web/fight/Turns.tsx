import { lazy, Suspense } from 'react';
import { useCampaign } from '../api/index.ts';

const TurnOrder = lazy(() => import('./TurnOrder.tsx'));

/** The turn order, while the fight has one. */
export function Turns() {
  const { turns } = useCampaign().table;
  return <Suspense>{turns && <TurnOrder turns={turns} />}</Suspense>;
}
