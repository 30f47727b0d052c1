import { counted, type Desk, dice } from '../../../engine/index.ts';
import { magicOf } from '../characteristics.ts';
import type { Caster } from '../records/creatures.ts';
import type { Written } from '../records/schemas.ts';
import type { Spell } from '../records/spells.ts';
import {
  type Hits,
  isGiven,
  readAmount,
  readDamage,
  readHealing,
  readHits,
  readSpan,
  readUntil,
  type Span,
} from '../spell-text.ts';
import type { Mark } from './area.ts';
import { type Blow, blowOf, DAMAGE, describeBlow } from './damage.ts';

/** All that a spell does to those it falls on, read once from its text. */
export interface Payload {
  readonly caster: Caster;
  readonly spell: Spell;
  readonly marks: readonly Mark[];
  readonly blow: Blow | undefined;
  readonly baneBlow: Blow | undefined;
  readonly resistedBlow: Blow | undefined;
  readonly hits: Hits;
  /** The hits are dealt out among the targets, and not to each. */
  readonly shared: boolean;
  readonly healing: string | undefined;
  readonly lowersBy: string | undefined;
  /** How long it is tracked on its targets. An empty one lasts until it is ended. */
  readonly term: { readonly span?: Span; readonly until?: string } | undefined;
}

function termOf({ duration, modifiers, condition }: Spell, magic: number): Payload['term'] {
  if (!isGiven(duration)) return modifiers || condition ? {} : undefined;
  const until = readUntil(duration);
  if (until) return { until };
  const span = readSpan(duration, magic);
  return span && { span };
}

function showPayload(payload: Payload, desk: Desk): void {
  const { caster, spell, marks, blow, baneBlow, hits, shared, healing } = payload;
  const shown = blow ?? baneBlow;
  if (shown)
    desk.show('damage', { label: 'Damage', value: describeBlow(shown, hits), rule: DAMAGE, reasons: shown.modifiers });
  if (healing) desk.show('healing', { label: 'Heals', value: healing.replace(/^d/, '1d'), rule: 'wfrp2e.effects' });
  if ((shown || healing) && marks.length === 0) {
    desk.note('wfrp2e.effects', 'There is no target, so no Wounds will change.', { tone: 'warning', who: caster.name });
  }
  if (!shown || !shared || dice(hits.count).handful.length > 0) return;
  const missiles = Math.max(hits.least, Number(hits.count));
  if (marks.length > missiles) {
    const reason = `${spell.name} makes ${counted(missiles, 'missile')}, for ${marks.length} targets.`;
    desk.refuse(DAMAGE, reason, `Name at most ${missiles}.`);
  }
}

interface Delivery extends Pick<Payload, 'caster' | 'spell' | 'marks'> {
  readonly halfActions: number;
}

export function planPayload({ caster, spell, marks, halfActions }: Delivery, desk: Desk): Payload {
  const magic = magicOf(caster);
  const read = <T>(written: Written | undefined, reader: (text: Written, magic: number) => T | undefined) =>
    isGiven(written) ? reader(written, magic) : undefined;
  const damages = [spell.damage, spell.baneDamage, spell.resistedDamage].map((written) => read(written, readDamage));
  const [blow, baneBlow, resistedBlow] = damages.map((damage) => damage && blowOf(damage, caster, spell, desk));
  const payload = {
    caster,
    spell,
    marks,
    blow,
    baneBlow,
    resistedBlow,
    hits: read(spell.hits, readHits) ?? { count: String((damages[0] ?? damages[1])?.hits ?? 1), least: 1 },
    shared: spell.magicMissile === true && !spell.template,
    healing: read(spell.healing, (written) => readHealing(written, magic, halfActions)),
    lowersBy: read(spell.lowersBy, readAmount),
    term: termOf(spell, magic),
  };
  showPayload(payload, desk);
  return payload;
}
