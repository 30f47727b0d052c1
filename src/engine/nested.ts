/** The value at a path such as `profile.wp` or `books.0.name`, if there is one. */
export function valueAt(value: unknown, path: string | readonly string[] = ''): unknown {
  const keys = typeof path === 'string' ? path.split('.') : path;
  return keys.reduce(
    (inner, key) =>
      typeof inner === 'object' && inner !== null && Object.hasOwn(inner, key) ? Reflect.get(inner, key) : undefined,
    value,
  );
}

/** Whether lists and objects lie more than so many levels inside one another. */
export function isNestedDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isNestedDeeper(inner, levels - 1));
}
