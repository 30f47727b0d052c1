/** `+5`, `−10` or `+0`. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** `1 round`, `3 rounds`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `Ada`, `Ada and Odo`, `Ada, Odo and Tam`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** An id as a label: `dark-magic` and `darkMagic` both become `Dark magic`. */
export function labelOf(id: string): string {
  const words = id.replace(/-|(?<=[a-z])(?=[A-Z])/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

const SHORT_WORDS = ['by', 'to', 'on', 'at', 'of', 'up', 'if', 'no'];

/** A record's key as a label. Short ones are abbreviations, such as WP. */
export function labelOfKey(key: string): string {
  return key.length <= 2 && !SHORT_WORDS.includes(key) ? key.toUpperCase() : labelOf(key);
}
