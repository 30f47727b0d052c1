import fc from 'fast-check';
import { describeForm } from '../../src/engine/fields/form.ts';
import { prepare } from '../../src/engine/prepare.ts';

/** The choices that one seed gives. What a turn may do depends on the turns before, so they are drawn during play. */
export function chooser(seed) {
  const [numbers] = fc.sample(fc.infiniteStream(fc.nat(), { noHistory: true }), { seed, numRuns: 1, unbiased: true });
  const below = (count) => numbers.next().value % Math.max(1, count);
  return { below, oneIn: (count) => below(count) === 0, pick: (items) => items[below(items.length)] };
}

/**
 * Plays some games of so many turns. `play` gets a chooser for each turn, and `note` for the commands that it sends.
 * A game that fails is shrunk to the fewest turns that still fail, and their commands are shown.
 */
export function forAnyGame({ seed, games, turns }, play) {
  const turn = fc.noShrink(fc.nat());
  // Each game starts at its full length, and only shrinking shortens it.
  const whole = fc.tuple(fc.array(turn, { minLength: turns, maxLength: turns }));
  const examples = fc.sample(whole, { seed, numRuns: games, unbiased: true });
  const property = fc.asyncProperty(fc.array(turn), async (seeds) => {
    const commands = [];
    try {
      await play(seeds.map(chooser), (command) => commands.push(JSON.stringify(command)));
    } catch (cause) {
      throw new Error(`${cause}, after:\n${commands.join('\n')}`, { cause });
    }
  });
  return fc.assert(property, { seed, examples, numRuns: games });
}

const SPANS = ['1 round', '3 rounds', '10 minutes', '2 hours', '1 day'];
const WORDS = ['Wisp', 'Ölaf, "the Red"', '<b>Ash</b>', '=1+1', 'constructor', '__proto__'];

/** A value that a form's field offers. */
function valueFor(view, random) {
  switch (view.kind) {
    case 'number':
      return random.oneIn(8) && view.max <= 100
        ? view.max
        : Math.min(view.max, Math.max(view.min, 0) + random.below(4));
    case 'choice':
      return random.pick(view.choices)?.value;
    case 'switch':
      return random.oneIn(2);
    case 'text':
      return random.pick(view.suggestions?.length ? view.suggestions : WORDS);
    case 'duration':
      return random.pick(SPANS);
    case 'point':
      return [random.below(16), random.below(16)];
    case 'list':
      return [...new Set([0, 1].slice(random.below(2)).map(() => valueFor(view.item, random)))];
    case 'each':
      return Object.fromEntries(view.items.map(({ name, field }) => [name, valueFor(field, random)]));
    default:
      return undefined;
  }
}

/** Fills in an action's form as a person would: field by field, each from what the earlier ones left on offer. */
export function randomInput(action, world, random) {
  const input = {};
  const earlier = {};
  for (const [name, field] of Object.entries(action.fields)) {
    const view = describeForm({ ...earlier, [name]: field }, input, world).fields.find((each) => each.name === name);
    // It is read again for each later field, but describing it again would be most of the work of a game.
    earlier[name] = { ...field, shown: () => false };
    const wanted = view && (view.required || random.oneIn(view.advanced ? 6 : 2));
    const value = wanted ? valueFor(view, random) : undefined;
    if (value !== undefined) input[name] = value;
  }
  return input;
}

function randomAction({ actions, action }, random) {
  if (random.oneIn(4)) return action('cast');
  const chosen = random.pick(actions);
  // Removing is rare, or the campaign would soon be empty.
  return chosen.id.startsWith('remove-') && !random.oneIn(6) ? action('pass-time') : chosen;
}

/** An intent that may well be refused, or be bad input. */
export function randomIntent(campaign, random, action = randomAction(campaign.ruleSet, random)) {
  const modifiers = random.oneIn(8) ? [{ value: random.below(7) - 3, reason: 'luck' }] : undefined;
  const override = random.oneIn(5) ? 'a test' : undefined;
  return { action: action.id, input: randomInput(action, campaign.world(), random), modifiers, override };
}

/** An intent that the rules allow, if a few tries find one. */
export function allowedIntent(campaign, random, action) {
  for (let tries = 0; tries < 12; tries++) {
    const intent = randomIntent(campaign, random, action);
    const prepared = unlessBadInput(() => prepare(campaign.ruleSet, campaign.source(), intent));
    if (prepared?.refusals.length === 0) return intent;
  }
  return undefined;
}

export function randomCommand(campaign, random) {
  if (random.oneIn(8)) return { type: random.pick(['undo', 'undo', 'redo', 'correct']) };
  const intent =
    (random.oneIn(3) ? undefined : allowedIntent(campaign, random, undefined)) ?? randomIntent(campaign, random);
  return { type: 'act', ...intent };
}

export function unlessBadInput(work) {
  try {
    return work();
  } catch (error) {
    if (error?.name === 'InputError') return undefined;
    throw error;
  }
}
