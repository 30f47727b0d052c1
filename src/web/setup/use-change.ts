import { useActions } from '../actions/context.ts';
import { useCommand } from '../api/index.ts';
import type { Values } from '../forms/values.ts';

/** Sends one of the GM's actions, and says that it is done with an offer to undo it. A refusal comes back as the error. */
export function useChange(onDone?: () => void) {
  const { show } = useActions();
  const command = useCommand((result) => {
    if (result.status === 'refused') return;
    show(result);
    onDone?.();
  });
  const refusal = command.data?.refusals?.map(({ reason, fix }) => [reason, fix].filter(Boolean).join(' ')).join(' ');
  return {
    change(action: string, input: Values, saw?: readonly string[]) {
      if (!command.isPending) command.mutate({ type: 'act', action, input, saw });
    },
    error: command.error ?? refusal,
    forgetError: command.reset,
  };
}
