/** Mid tones, which stand out on paper and on ink alike and so can go into a downloaded file as they are. */
const COLOURS = [
  '#7763d6',
  '#d0803a',
  '#2f9c85',
  '#d0527a',
  '#4d93d1',
  '#9a9a2f',
  '#b467c9',
  '#8a7a6a',
  '#d8564a',
  '#4aa24a',
];

export const colourOf = (index: number) => COLOURS[index % COLOURS.length] ?? 'currentColor';
