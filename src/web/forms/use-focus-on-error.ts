import { useEffect, useRef } from 'react';

/** A ref for a form. When a save fails, it unfolds the field that shows the error, and puts the cursor there. */
export function useFocusOnError(error: unknown) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!error) return;
    const field = form.current?.querySelector('[data-part=field-error]')?.closest('[data-part=field]');
    for (const fold of form.current?.querySelectorAll('details') ?? []) fold.open ||= fold.contains(field ?? null);
    field?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }, [error]);
  return form;
}
