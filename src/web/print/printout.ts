import type { OddsResult } from '../../campaign/asking.ts';
import type { PreviewRequest, Sheet, SpellEntry } from '../../host/api-types.ts';
import { api } from '../api/index.ts';

export interface Card {
  readonly spell: SpellEntry;
  /** Left out when the spell cannot be planned without more being chosen. */
  readonly result: OddsResult | undefined;
  /** Why the rules would refuse it just now. The odds are then those that it would have if they did not. */
  readonly hindrance: string | undefined;
}

export interface Edition {
  readonly secrets: boolean;
  /** Whether the cards' odds are those of a caster at full strength. */
  readonly rested: boolean;
}

/** All that is printed for one caster. */
export interface Printout {
  readonly sheet: Sheet;
  readonly cards: readonly Card[];
}

/**
 * It holds what the caster's own player knows, unless the GM asks for their `secrets` too. The odds come from the same
 * preview as the cast screen's, a spell at a time so as not to crowd out the table.
 */
export async function fetchPrintout(
  id: string,
  caster: string,
  { secrets, rested }: Edition,
  signal: AbortSignal,
): Promise<Printout> {
  const query = { seenBy: secrets ? undefined : caster };
  const preview = (input: object, more?: Partial<PreviewRequest>) =>
    api('POST /api/campaigns/:id/preview', {
      params: { id },
      query,
      body: { action: 'cast', input: { caster, ...input }, advised: true, rested, ...more },
      signal,
    });
  const [sheet, { spells }, { form }] = await Promise.all([
    api('GET /api/campaigns/:id/sheets/:name', { params: { id, name: caster }, query, signal }),
    api('GET /api/campaigns/:id/spells', { params: { id }, query, signal }),
    preview({}),
  ]);
  const offered = form.fields.find(({ name }) => name === 'spell');
  const known = new Set(offered?.kind === 'choice' ? offered.choices.map(({ value }) => value) : []);

  const cards: Card[] = [];
  for (const spell of spells.filter(({ name }) => known.has(name))) {
    const { result } = await preview({ spell: spell.name }, { compare: true });
    const [refusal] = result?.refusals ?? [];
    const regardless = refusal && (await preview({ spell: spell.name }, { compare: true, override: '' }));
    cards.push({ spell, result: regardless?.result ?? result, hindrance: refusal?.reason });
  }
  return { sheet, cards };
}
