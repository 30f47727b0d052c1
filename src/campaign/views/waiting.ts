import type { FieldView } from '../../engine/fields/field.ts';
import type { Need } from '../../engine/play-table.ts';
import type { Line } from '../../engine/report.ts';
import type { Pending } from '../journal.ts';
import { askedOf, mayCancel, mayReply } from '../permissions.ts';
import { digest } from './digest.ts';
import { linesFor } from './lines.ts';
import type { Sight } from './sight.ts';
import { UNSEEN_HAND } from './telling.ts';
import type { WaitingView } from './types.ts';
import type { Vantage } from './vantage.ts';

const THE_GM = 'the GM';

/** The waiting actions that the viewer knows of, each with the stored one behind it. */
export function waitingFor(vantage: Vantage): { readonly view: WaitingView; readonly pending: Pending }[] {
  return vantage.campaign.waiting().flatMap((pending) => {
    const view = vantage.sight ? limitedView(vantage, pending, vantage.sight) : wholeView(vantage, pending);
    return view ? { view, pending } : [];
  });
}

function wholeView({ world }: Vantage, { id, step, title, caster, lines, need }: Pending): WaitingView {
  const asked = askedOf(need);
  const played = asked !== undefined && world.kindOfCreature(asked) && world.creature(asked).side === 'party';
  return { pending: id, step, title, caster, lines, need, waitingFor: played ? asked : THE_GM, canCancel: true };
}

function limitedView({ viewer, author }: Vantage, pending: Pending, sight: Sight): WaitingView | undefined {
  const { caster, need, receipts } = pending;
  const replies = viewer.role !== 'display' && mayReply(viewer, pending);
  const byTheParty = caster !== undefined && sight.seesNumbersOf(caster);
  if (!replies && !byTheParty) return undefined;
  const asked = askedOf(need) ?? (need.kind === 'dice' && pending.actor !== 'gm' ? caster : undefined);
  const view = {
    title: titleFor(pending, sight),
    caster: caster !== undefined && sight.sees(caster) ? caster : undefined,
    lines: linesSoFar(pending, sight),
    need: replies ? needFor(pending, sight) : undefined,
    waitingFor: asked !== undefined && sight.seesNumbersOf(asked) ? asked : THE_GM,
    canCancel: viewer.role !== 'display' && mayCancel(viewer, pending),
  };
  // The stored counters also count secret actions and questions. This number changes only with what the viewer sees.
  const ownReplies = receipts.filter((receipt) => receipt.startsWith(`receipt/${author}/`));
  return { pending: digest([view, ownReplies]) || 1, step: 1, ...view };
}

function titleFor({ title, caster }: Pending, sight: Sight): string {
  if (caster === undefined || sight.seesNumbersOf(caster)) return sight.masked(title);
  return sight.sees(caster) ? `${caster} acts` : UNSEEN_HAND;
}

/** Until the action is over, nobody reads what another player has rolled or chosen, so bids stay secret. */
function linesSoFar({ lines, caster }: Pending, sight: Sight): Line[] {
  const theirs = ({ who = caster, audience, planned }: Line) =>
    !planned && (sight.owns(who) || (audience !== 'all' && sight.hears(audience)));
  return linesFor(sight, lines.filter(theirs), caster);
}

function needFor({ need, caster, intent }: Pending, sight: Sight): Need {
  if (need.kind === 'dice') return { ...need, label: sight.masked(need.label) };
  const spell = intent.input?.spell;
  const unnamed = typeof spell === 'string' && caster !== undefined && !sight.seesNumbersOf(caster);
  const masked = (value: unknown) => (typeof value === 'string' ? sight.masked(value) : value);
  return {
    ...need,
    text: sight.masked(unnamed ? need.text.replaceAll(spell, 'a spell') : need.text),
    about: need.about && sight.masked(need.about),
    field: fieldFor(need.field, sight),
    default: masked(need.default),
  };
}

function fieldFor(field: FieldView, sight: Sight): FieldView {
  if (field.kind === 'list') return { ...field, item: fieldFor(field.item, sight) };
  if (field.kind !== 'choice') return field;
  return { ...field, choices: field.choices.filter(({ label }) => sight.mayRead(label)) };
}
