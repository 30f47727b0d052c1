import { InputError } from '../../dice/index.ts';
import { prepare } from '../../engine/prepare.ts';
import type { Line } from '../../engine/report.ts';
import { formatClock } from '../../engine/time/durations.ts';
import { amountLines } from '../attempt.ts';
import type { Campaign } from '../campaign.ts';
import { type Entry, isAuthor } from '../journal.ts';
import { sourceAt } from '../store.ts';
import { knownSource } from './known.ts';
import { linesFor } from './lines.ts';
import { Notice } from './notice.ts';
import type { Sight } from './sight.ts';
import { actionOf, tell, UNSEEN_HAND } from './telling.ts';
import type { EntryView } from './types.ts';
import type { Vantage } from './vantage.ts';

type Content = Pick<EntryView, 'headline' | 'caster' | 'lines' | 'moves' | 'faces' | 'sides' | 'action' | 'group'>;

export function nameOfAuthor(author: string): string {
  return author === 'gm' ? 'GM' : author.slice(author.indexOf(':') + 1);
}

/** The entry that has this number in the viewer's log. */
export function entryNumbered(vantage: Vantage, number: number): EntryView | undefined {
  const entry = vantage.campaign.store.entry(vantage.seqOf(number) ?? 0);
  if (!entry) return undefined;
  const { kind, status, writtenAt, clock, round, target, actor } = entry;
  const content = vantage.sight ? rememberedContent(vantage, entry, vantage.sight.own) : wholeContent(vantage, entry);
  const mayChange = !vantage.sight || isAuthor(vantage.viewer, entry);
  return {
    seq: number,
    kind,
    status,
    writtenAt,
    clock,
    round,
    when: formatClock(clock),
    by: nameOfAuthor(actor),
    target: target === undefined ? undefined : vantage.numberOf(target),
    ...content,
    intent: mayChange ? ownIntent(vantage, entry) : undefined,
    can: {
      undo: mayChange && status === 'live',
      redo: mayChange && status === 'undone',
      correct: mayChange && status === 'live' && content.faces.length > 0,
    },
  };
}

/** The answers in an intent are other people's too. */
function ownIntent({ sight }: Vantage, { intent }: Entry): Entry['intent'] {
  return sight && intent ? { action: intent.action, input: intent.input, modifiers: intent.modifiers } : intent;
}

function wholeContent({ ruleSet }: Vantage, entry: Entry): Content {
  const { headline, caster, lines, moves, faces, sides, intent } = entry;
  return {
    headline,
    caster,
    lines,
    moves,
    faces,
    sides,
    action: intent?.action,
    group: actionOf(ruleSet, entry)?.group,
  };
}

const MOST_REMEMBERED = 1_000;
const remembered = new WeakMap<Campaign, Map<string, Content>>();

/** What a player was told of an entry never changes, and every new table repeats the latest ones. */
function rememberedContent(vantage: Vantage, entry: Entry, own: readonly string[]): Content {
  const contents = remembered.get(vantage.campaign) ?? new Map<string, Content>();
  remembered.set(vantage.campaign, contents);
  if (contents.size >= MOST_REMEMBERED) contents.clear();
  const key = JSON.stringify([entry.seq, own]);
  const content = contents.get(key) ?? contentFor(vantage, entry, own);
  contents.set(key, content);
  return content;
}

function contentFor(vantage: Vantage, entry: Entry, own: readonly string[]): Content {
  const { campaign, ruleSet } = vantage;
  const notice = Notice.of(campaign);
  const sight = notice.sightAt(entry.seq, own);
  const moves = entry.moves.filter(({ who }) => sight.seesNumbersOf(who));
  const undone = entry.kind === 'undo' ? campaign.store.entry(entry.target ?? 0) : undefined;
  if (undone) {
    const { headline = UNSEEN_HAND, caster } = tell(ruleSet, undone, notice.sightAt(undone.seq, own)) ?? {};
    return {
      headline: `Undone: ${headline}`,
      caster,
      lines: linesFor(sight, entry.lines),
      moves,
      faces: [],
      sides: [],
    };
  }
  const { headline = UNSEEN_HAND, caster, lines = [] } = tell(ruleSet, entry, sight) ?? {};
  const rolls = lines.flatMap(({ roll }) => roll ?? []);
  const action = entry.caster === undefined || sight.seesNumbersOf(entry.caster) ? actionOf(ruleSet, entry) : undefined;
  return {
    headline,
    caster,
    lines: [...(sight.owns(entry.caster) ? plannedLines(vantage, entry, sight) : []), ...lines],
    moves,
    faces: rolls.flatMap(({ faces }) => faces),
    sides: rolls.flatMap(({ sides }) => sides),
    action: action?.id,
    group: action?.group,
  };
}

/** The recorded plan may hold a foe's numbers, so a player gets the plan that they could have made themselves. */
function plannedLines({ campaign, ruleSet }: Vantage, { intent, base, lines }: Entry, sight: Sight): Line[] {
  const houseRules = lines.filter(({ planned, audience }) => planned && audience === 'all');
  if (!intent) return houseRules;
  try {
    const known = knownSource(ruleSet, sourceAt(campaign.store, base), sight);
    return linesFor(sight, [...amountLines(prepare(ruleSet, known, intent)), ...houseRules]);
  } catch (error) {
    // The GM aimed it at someone unseen.
    if (error instanceof InputError) return houseRules;
    throw error;
  }
}
