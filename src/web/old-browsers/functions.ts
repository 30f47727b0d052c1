// The compiler allows ES2023, and Chromium 94 has all of that but these array functions. The page and each worker load it first.
type List = unknown[];
type Test = (item: unknown, index: number, list: List) => unknown;

function findLastIndex(this: List, test: Test): number {
  let index = this.length - 1;
  while (index >= 0 && !test(this[index], index, this)) index--;
  return index;
}

const SUPPLIED = {
  findLastIndex,
  findLast(this: List, test: Test) {
    return this[findLastIndex.call(this, test)];
  },
  toReversed(this: List) {
    return [...this].reverse();
  },
  toSorted(this: List, compare?: (a: unknown, b: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(this: List, ...change: Parameters<List['splice']>) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(this: List, index: number, item: unknown) {
    const copy = [...this];
    copy.splice(index, 1, item);
    return copy;
  },
};

for (const [name, value] of Object.entries(SUPPLIED)) {
  if (!(name in [])) Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}

// React Aria uses it while a phone's keyboard opens.
AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};
