/** The rule ids that this test file's reports, plans and refusals have cited. */
export const cited = new Set();

export function rulesIn(result) {
  const found = new Set();
  const search = (value) => {
    if (typeof value !== 'object' || value === null) return;
    if (typeof value.rule === 'string') found.add(value.rule);
    for (const inner of Object.values(value)) search(inner);
  };
  search([result.lines, result.amounts, result.refusals]);
  return found;
}

/** Counts a result towards rule coverage, and hands it back. */
export function witness(result) {
  for (const rule of rulesIn(result)) cited.add(rule);
  return result;
}
