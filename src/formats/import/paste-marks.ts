// Chat, mail and word processors leave marks in YAML and JSON. The parser's own message would not name them.

const MARKS: readonly (readonly [RegExp, string])[] = [
  [/^[ \t]*(```|~~~)/m, 'a code fence (```), left by pasting. Keep only what stands between the two fences'],
  [/^> ?[\w"{[-]/m, 'a ">" from a quoted message. Take it off the start of each line'],
  [
    /[{,][ \t]*[“”„]\w+[“”][ \t]*:|^[ \t-]*[“”„]\w+[“”][ \t]*:|\w: [“„‘]\d+[”“’]|name: [“„][^”“\n]*[”“] *$/m,
    'curly quotation marks, as a word processor types them. Change them to straight ones (")',
  ],
  [/^[ \t-]*\u00a0|^[ -]*\w+:\u00a0/m, 'non-breaking spaces, left by pasting from a web page. Type plain spaces there'],
  [/^(?:\w+:\n)\t+[\w-]/m, 'a list indented with tabs. YAML is indented with spaces'],
  [/[\u200b\u2060\ufeff]/, 'an invisible character of no width, left by pasting. Type that line again'],
  [/&quot;\w+&quot;|^(&nbsp;)+/m, 'HTML codes such as &quot;. Copy the text from the page, not from its source'],
  [/^[ \t]*[•–—][ \t]+\w+:/m, 'a bullet or a long dash where a list needs a plain "-"'],
  [/^ *1[.:|]?[ \t]+[\w{["-].*\n *2[.:|]?[ \t]/m, 'a line number, left by pasting. Take it off the start of each line'],
  [
    /^(export default|module\.exports ?=|(export )?(const|let|var) \w+(: [\w[\]<>]+)? ?=) ?[[{]/m,
    'program code. Keep only the list, from its first bracket to its last',
  ],
  [/^[ \t]*\/\/ /m, 'a comment that begins with "//". JSON has no comments, so take the line out'],
];

/** A message that names the first such mark in a text, if it has one. */
export function pasteMarkIn(text: string): string | undefined {
  const start = text.slice(0, 100_000).replace(/\r\n?/g, '\n');
  for (const [pattern, what] of MARKS) {
    const found = pattern.exec(start);
    if (found) return `Line ${start.slice(0, found.index + 1).split('\n').length} has ${what}.`;
  }
  return undefined;
}

/** YAML takes some marks for part of a key or a name, and so reads without a fault. */
export function hasMarkedKey(data: unknown, depth = 3): boolean {
  if (typeof data !== 'object' || data === null || depth < 0) return false;
  return Object.entries(data).some(
    ([key, value]) =>
      /^[“”„•–—\u00a0\u200b\u2060\ufeff]|^&quot;|^\d+ name$/.test(key) ||
      (key === 'name' && /^[“„].*[”“]$/.test(String(value))) ||
      hasMarkedKey(value, depth - 1),
  );
}
