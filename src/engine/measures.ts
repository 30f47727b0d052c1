// A measure's id is its key in `consequences`. One of a family, such as the mishaps, is written `Family: member`.

const SEPARATOR = ': ';

/** The measure that is 1 when a spell affects this creature. */
export const affectedMeasure = (name: string) => `Affected${SEPARATOR}${name}`;

/** What to show of a measure: its own label, and the family that it is listed under. */
export function describeMeasure(id: string): { readonly label: string; readonly family?: string } {
  const at = id.indexOf(SEPARATOR);
  return at < 0 ? { label: id } : { family: id.slice(0, at), label: id.slice(at + SEPARATOR.length) };
}
