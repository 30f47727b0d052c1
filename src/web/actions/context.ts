import { createContext, use } from 'react';
import type { Intent } from '../../engine/prepare.ts';
import type { EntryView, ResultView } from '../../host/api-types.ts';
import type { Values } from '../forms/values.ts';

export interface Actions {
  /** Opens an action's form, with some of it filled in. */
  open(action: string, input?: Values): void;
  /** Does an action at once. If the rules refuse it, its form opens to say why. */
  run(intent: Pick<Intent, 'action' | 'input'>): void;
  /** Shows what came of a command sent elsewhere: its report, or the dice or answer that it waits for. */
  show(result: Pick<ResultView, 'entry' | 'waiting' | 'headline'>): void;
  /** The latest entry, if no number is given. */
  undo(entry?: number): void;
  redo(entry?: number): void;
  correct(entry: EntryView): void;
}

export const ActionsContext = createContext<Actions | undefined>(undefined);

export function useActions(): Actions {
  const actions = use(ActionsContext);
  if (!actions) throw new Error('This needs an ActionsProvider around it.');
  return actions;
}
