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
  const sent = command.variables;
  return {
    change(action: string, input: Values, saw?: readonly string[]) {
      if (!command.isPending) command.mutate({ type: 'act', action, input, saw });
    },
    /** Sends the refused action again, past its refusals. It is there only if they allow that. */
    override:
      command.data?.refusals?.every(({ overridable }) => overridable) && sent?.type === 'act'
        ? () => command.mutate({ type: 'act', action: sent.action, input: sent.input, saw: sent.saw, override: '' })
        : undefined,
    error: command.error ?? refusal,
    forgetError: command.reset,
  };
}
