import { defineAction } from '../action.ts';
import { type BaseSpell, CAMPAIGN } from '../records.ts';
import { type SpellUpdate, spellUpdates } from '../released-pack.ts';
import { phrase, spellName, type Text } from '../text.ts';
import { counted, labelOf, listed } from '../words.ts';
import type { World } from '../world.ts';

const RULE = 'core.update-spells';

const inWords = (fields: readonly string[]) => listed(fields.map((name) => labelOf(name).toLowerCase()));

function factsOf(spell: BaseSpell, world: World): string[] {
  return world.ruleSet
    .viewSpell(spell, world)
    .facts.map(({ label, value }) => `${label}: ${value}`.replace(/\.?$/, '.'));
}

/** It says what will be new on the spell's card or, if nothing will, which fields change. */
function describe({ before, after, changed, kept }: SpellUpdate, world: World): Text {
  const name = spellName(before?.name ?? after?.name ?? '');
  if (!before) return phrase`${name} is new.`;
  if (!after) return phrase`${name} stays as it is, because you changed its ${inWords(kept)}.`;
  const known = factsOf(before, world);
  const news = factsOf(after, world).filter((fact) => !known.includes(fact));
  return phrase`${name}. ${news.join(' ') || `Changed: ${inWords(changed)}.`}${kept.length > 0 ? ` It keeps your ${inWords(kept)}.` : ''}`;
}

export const updateSpells = defineAction({
  id: 'update-spells',
  title: 'Update the built-in spells',
  summary: "Gives a campaign from an earlier release today's built-in spells, and keeps your own changes to them.",
  group: 'gm',
  fields: {},
  offered: (world) => spellUpdates(world).some(({ after }) => after),
  plan(_, desk) {
    const updates = spellUpdates(desk);
    const spells = updates.flatMap(({ after }) => after ?? []);
    if (spells.length === 0) desk.forbid(RULE, 'There is no spell to update.');
    desk.show('updated', { label: 'Spells to update', value: spells.length, rule: RULE });
    // Those that the GM has changed come first, since they are the ones to look at.
    for (const update of updates.toSorted((a, b) => b.kept.length - a.kept.length)) {
      desk.note(RULE, describe(update, desk), { audience: 'gm', tone: update.after ? undefined : 'warning' });
    }
    return spells;
  },
  resolve(spells, table) {
    for (const spell of spells) table.put(table.ruleSet.spells, spell);
    table.update(CAMPAIGN, 'campaign', () => ({ hasReleasedPack: undefined }));
    table.say(RULE, `Updated: ${counted(spells.length, 'spell')}.`, { audience: 'gm' });
    return { updated: spells.length };
  },
  headline: () => 'The built-in spells are updated',
});
