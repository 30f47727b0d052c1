import { play } from '../support/play.ts';
import { byName } from '../support/reading.ts';
import { seat } from '../viewers/support.ts';

const FLARE = { name: 'Flare', castingNumber: 15, ingredient: { name: 'a sulphur bead', bonus: 2 } };

/** Gerd (Magic 3, WP 55, WS 40) and his one spell, Flare, with whatever a test changes. */
export async function gerd({ caster = {}, spell = {}, casters = [], spells = [], ...scene } = {}) {
  const game = await play({
    ruleset: 'wfrp2e',
    spells: [{ ...FLARE, ...spell }, ...spells],
    casters: [{ name: 'Gerd', magic: 3, profile: { wp: 55, ws: 40 }, spells: ['Flare'], ...caster }, ...casters],
    ...scene,
  });
  const flare = { caster: 'Gerd', spell: 'Flare' };
  return {
    ...game,
    act: (action, fields = {}) => game.do(action, { caster: 'Gerd', ...fields }),
    cast: (rolled, fields = {}) => game.do('cast', { ...flare, rolled, ...fields }),
    planCast: (fields = {}) => game.plan('cast', { ...flare, ...fields }),
    oddsOf: (fields = {}) => game.odds('cast', { ...flare, ...fields }),
    /** An action's form as the GM sees it, by field. */
    form: (action, input = {}) => byName(seat(game.campaign).preview(action, input, { odds: false }).form),
    castForm(fields = {}) {
      return this.form('cast', { ...flare, ...fields });
    },
    /** The first question that a cast stops for, if any. */
    asked: (rolled, fields = {}) =>
      game.send({ type: 'act', action: 'cast', input: { ...flare, ...fields }, rolled, ask: true, wait: false }).need,
    gerd: () => game.sheet('Gerd'),
    body: (name) => game.world.creature(name),
  };
}

/** Three dice that cast Flare with no curse. */
export const CLEAN = [5, 6, 9];

export const reasonsOf = ({ reasons }) => reasons.map(({ label, value }) => `${label} ${value}`);

/** Every way in which some d10s can fall. */
export function throwsOf(count) {
  if (count === 0) return [[]];
  return throwsOf(count - 1).flatMap((rest) => Array.from({ length: 10 }, (_, face) => [...rest, face + 1]));
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const mostAlike = (faces) => Math.max(...faces.map((face) => faces.filter((other) => other === face).length));

export function fraction(top, bottom) {
  const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
  const common = gcd(top, bottom);
  return bottom === common ? String(top / common) : `${top / common}/${bottom / common}`;
}

/** The share of all throws of `count` d10s that pass a check, as a fraction. */
export const shareOf = (count, check) => fraction(throwsOf(count).filter(check).length, 10 ** count);
