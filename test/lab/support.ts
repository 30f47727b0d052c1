export const chancesOf = ({ chances }) => Object.fromEntries(chances.map(({ label, fraction }) => [label, fraction]));

export function amountsOf({ measures }, name) {
  const { amounts } = measures.find(({ measure }) => measure === name);
  return Object.fromEntries(amounts.map(({ amount, fraction }) => [amount, fraction]));
}
