import type { Campaign } from '../campaign/campaign.ts';
import { eventNames } from '../odds/advice.ts';
import { isBuiltIn } from '../rulesets/index.ts';
import { type SavedQuestion, savedQuestions } from './saved.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

interface Titled {
  readonly value: string;
  readonly label: string;
}

/** An action that leaves something to chance. */
export interface LabAction extends Titled {
  readonly events: readonly Titled[];
  readonly choosers: readonly (Titled & { readonly goal?: string | undefined; readonly risk?: string | undefined })[];
}

/** What a form for questions needs. */
export interface Catalogue {
  readonly actions: readonly LabAction[];
  readonly activities: readonly Titled[];
  readonly saved: readonly SavedQuestion[];
  /** The records, for working out answers elsewhere. It is left out for rules that only this process has loaded. */
  readonly snapshot?: Snapshot | undefined;
}

export function catalogueOf(campaign: Campaign): Catalogue {
  const { ruleSet } = campaign;
  const world = campaign.world();
  const actions = ruleSet.actions
    .filter((action) => (action.events || action.id === 'cast') && (action.offered?.(world) ?? true))
    .map((action) => ({
      value: action.id,
      label: action.title,
      events: eventNames(action).map(({ id, label }) => ({ value: id, label })),
      choosers: (action.choosers ?? []).map(({ field, title, goal, risk }) => ({
        value: field,
        label: title,
        goal,
        risk,
      })),
    }));
  return {
    actions,
    activities: Object.entries(ruleSet.time.activities).map(([value, { label }]) => ({ value, label })),
    saved: savedQuestions(campaign),
    snapshot: isBuiltIn(ruleSet.id) ? snapshotOf(campaign) : undefined,
  };
}
