import { type Entry, isAuthor, nameOfAuthor } from '../campaign/journal.ts';
import { intentToday } from '../campaign/past-names.ts';
import type { Line, Throw } from '../engine/report.ts';
import { clockText, dayWithMoons } from '../engine/time/calendar.ts';
import { withDiceRenumbered } from '../secrets/lines.ts';
import { reportFor } from '../secrets/player-reports.ts';
import type { Participant } from '../secrets/tell-players.ts';
import type { KnownCampaign } from './known-campaign.ts';
import { outcomeOf } from './outcome.ts';
import { renamesIn } from './renames.ts';
import type { EntryView } from './types.ts';

type Content = Pick<EntryView, 'headline' | 'caster' | 'lines' | 'moves' | 'faces' | 'sides' | 'action'>;

/** An entry as the viewer was told it, if they noticed it. `number` is its number in their log. */
export function entryView(
  known: KnownCampaign,
  entry: Entry | undefined,
  number = known.numberOf(entry),
): EntryView | undefined {
  const content = entry && contentOf(known, entry);
  if (!entry || !content || number === undefined) return undefined;
  const { kind, status, writtenAt, clock, round, target, actor } = entry;
  const mayChange = !known.knowledge || isAuthor(known.viewer, entry);
  return {
    seq: number,
    kind,
    status,
    writtenAt,
    clock,
    round,
    when: clockText(known.world, clock),
    day: dayWithMoons(known.world, clock),
    by: nameOfAuthor(actor),
    target: target !== undefined && known.knowledge ? known.numberOf(known.campaign.store.entry(target)) : target,
    ...content,
    outcome: kind === 'undo' ? undefined : outcomeOf(content.lines, content.caster),
    renames: renamesIn(known, entry),
    // An old entry may name an action that the rules no longer have.
    group: known.ruleSet.actions.find(({ id }) => id === content.action)?.group,
    intent: mayChange ? ownIntent(known, entry) : undefined,
    can: {
      undo: mayChange && status === 'live',
      redo: mayChange && status === 'undone',
      correct: mayChange && status === 'live' && content.faces.length > 0,
    },
  };
}

/** The answers in an intent are other people's too. */
function ownIntent({ knowledge }: KnownCampaign, { intent }: Entry): Entry['intent'] {
  return knowledge && intent ? { action: intent.action, input: intent.input, modifiers: intent.modifiers } : intent;
}

/** An entry's action and input, ready to send again. A player does not follow someone who has gone out of sight. */
export function intentToRepeat(known: KnownCampaign, entry: Entry): Entry['intent'] {
  if (!entry.intent) return undefined;
  const { action, input } = entry.intent;
  const isKnown = (key: string) => known.world.creatures().some(({ name }) => known.keyOfCreature(name) === key);
  const follows = participantsIn(known, entry).every(({ key }) => !known.knowledge || isKnown(key));
  return { action, input: follows ? intentToday(known.campaign, entry, { action, input }).input : input };
}

function contentOf({ ownKeys }: KnownCampaign, entry: Entry): Content | undefined {
  const { headline, caster, lines, moves, faces, sides, intent, told } = entry;
  const shared = new Map(faces.length > 0 ? reportFor(told, [], lines)?.lines : []);
  const compared = (line: Line, place: number) => withOthersView(line, shared.get(place));
  if (!ownKeys) return { headline, caster, lines: lines.map(compared), moves, faces, sides, action: intent?.action };
  const report = reportFor(told, ownKeys, lines);
  if (!report) return undefined;
  const read = withDiceRenumbered(report.lines.map(([place, line]) => compared(line, place)));
  const rolls = read.flatMap(({ roll }) => roll ?? []);
  return {
    headline: report.headline,
    caster: report.caster,
    lines: [...(report.plan ?? []), ...read],
    moves: report.moves.flatMap((place) => moves[place] ?? []),
    faces: rolls.flatMap((roll) => roll.faces),
    sides: rolls.flatMap((roll) => roll.sides),
    action: report.action,
  };
}

/** The number of a roll that its modifiers go to. */
const modified = ({ total, needs }: Throw) => (needs?.under ? needs.value : total);

function withOthersView(line: Line, everyones: Line | undefined): Line {
  const [own, theirs] = [line.roll, everyones?.roll].map((roll) => roll && modified(roll));
  return theirs === undefined || theirs === own ? line : { ...line, othersSee: theirs };
}

/** Those whom the viewer knows to have taken part in an entry. */
export function participantsIn({ ownKeys }: KnownCampaign, { involves, told, lines }: Entry): readonly Participant[] {
  const report = ownKeys && reportFor(told, ownKeys, lines);
  return ownKeys ? (report?.involves ?? []).flatMap((place) => involves[place] ?? []) : involves;
}

/** For each face that the viewer was shown, its place among all of the entry's. */
export function placesOfFaces({ ownKeys }: KnownCampaign, { faces, told, lines }: Entry): number[] {
  if (!ownKeys) return faces.map((_, place) => place);
  const rolls = (reportFor(told, ownKeys, lines)?.lines ?? []).flatMap(([, { roll }]) => roll ?? []);
  return rolls.flatMap((roll) => roll.faces.map((_, index) => roll.at + index));
}
