import type { Action } from '../../engine/index.ts';
import type { ActionId } from '../wfrp1e/actions.ts';
import { commonActions } from '../wfrp1e/shared/definition.ts';
import { chooseField, createCaster, rise, rollAdvanceTable } from './advancement.ts';
import { cast } from './cast.ts';
import { DRAIN } from './drain.ts';
import { liftDrain } from './recovery.ts';

const common = commonActions(DRAIN);

/** Only an action that is written for both rule sets can be kept. */
type Fate<Id> =
  | (Id extends (typeof common)[number]['id'] ? 'kept' : never)
  | { readonly replacedBy: Action }
  | { readonly dropped: string };

/** What becomes of each WFRP 1st edition action. The compiler rejects a list that misses one. */
const FATES: { readonly [Id in ActionId]: Fate<Id> } = {
  cast: { replacedBy: cast },
  'create-caster': { replacedBy: createCaster },
  'gain-points': { replacedBy: liftDrain },
  // It is offered only with the old levels. Without them, casters rise.
  'advance-career': 'kept',
  'take-aim': 'kept',
  learn: 'kept',
  pray: 'kept',
  'buy-advance': 'kept',
  'buy-skill': 'kept',
  'change-career': 'kept',
  'end-trial': 'kept',
  'change-alignment': 'kept',
  'renounce-faith': 'kept',
  enrol: 'kept',
  'stock-ingredient': 'kept',
  restock: 'kept',
  'rename-ingredient': 'kept',
  'take-scroll': 'kept',
  'wear-armour': 'kept',
  'set-favour': 'kept',
  'grant-spell': 'kept',
  'withdraw-gift': 'kept',
  'gain-insanity': 'kept',
};

const inherited = Object.entries(FATES).flatMap(([id, fate]): Action[] => {
  if (fate === 'kept') return common.filter((action) => action.id === id);
  return 'replacedBy' in fate ? [fate.replacedBy] : [];
});

export const ACTIONS = [...inherited, rise, chooseField, rollAdvanceTable];
