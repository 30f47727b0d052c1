import { summaryOfPending } from '../../campaign/commands.ts';
import { checkedView } from '../../campaign/sheets.ts';
import { fold } from '../../engine/names.ts';
import { clockText } from '../../engine/time/calendar.ts';
import { turnOrder, whoseTurn } from '../../engine/time/turns.ts';
import { withCampaign } from '../campaign-path.ts';
import { bold, dim, type Globals, harmless, print, toned } from '../output.ts';
import { blocks, columns } from '../render/layout.ts';
import { cite, waitingLines } from '../render/report.ts';
import { cardLines, sheetLines, statLines, turnLines } from '../render/sheet.ts';
import { staged } from '../staged.ts';

export function showSheet(globals: Globals, name: string): Promise<void> {
  return withCampaign(globals, (campaign) => {
    const { world } = staged(globals, campaign);
    const view = checkedView(world, name);
    const sheet =
      view.kind === 'caster'
        ? campaign.ruleSet.sheet(world.get(campaign.ruleSet.casters, name), world)
        : world.creature(name);
    print(globals, sheet, () => sheetLines(harmless(view)));
  });
}

export function showParty(globals: Globals): Promise<void> {
  return withCampaign(globals, (campaign) => {
    const { world } = staged(globals, campaign);
    const order = turnOrder(world);
    const party = {
      title: campaign.title,
      ruleset: campaign.ruleSet.id,
      clock: world.now,
      round: world.round,
      turns: order && { order, current: whoseTurn(world) },
      creatures: world.creatures().map(({ name }) => checkedView(world, name)),
      waiting: campaign.waiting().map(summaryOfPending),
    };
    print(globals, party, ({ title, ruleset, clock, round, turns, creatures, waiting }) =>
      blocks(
        [`${bold(title)}  ${dim(ruleset)}  ${clockText(world, clock)}${round === undefined ? '' : `, round ${round}`}`],
        turns ? turnLines(turns, creatures) : [],
        ...creatures.map(cardLines),
        creatures.length > 0 ? [] : ['Nobody is here yet. "spellwright do" lists the actions that add casters.'],
        waiting.flatMap(waitingLines),
      ),
    );
  });
}

export function showSpells(globals: Globals, search = ''): Promise<void> {
  return withCampaign(globals, (campaign) => {
    const world = campaign.world();
    const found = world
      .all(campaign.ruleSet.spells)
      .map((spell) => ({ spell, view: campaign.ruleSet.viewSpell(spell, world) }))
      .filter(({ spell, view }) => fold(`${spell.name} ${view.group}`).includes(fold(search)));
    print(globals, { spells: found.map(({ spell }) => spell) }, () => {
      const [only, ...others] = harmless(found);
      if (!only) return ['There is no such spell.'];
      if (others.length > 0)
        return columns(
          [only, ...others].map(({ spell, view }) => [spell.name, view.brief, dim(view.group)]),
          '',
        );
      const { name, description, page, notes } = only.spell;
      const about = [description, page && `Page: ${page}`, notes].flatMap((text) => (text ? `  ${text}` : []));
      return [`${bold(name)}  ${dim(only.view.group)}`, ...statLines(only.view.facts), ...about];
    });
  });
}

export function showHouseRules(globals: Globals): Promise<void> {
  return withCampaign(globals, (campaign) => {
    const world = campaign.world();
    const options = campaign.ruleSet.options.map((option) => {
      const { id, title, summary, rule, standIn } = option;
      return { id, title, summary, rule, standIn, default: option.default, value: world.option(option) };
    });
    const tables = campaign.ruleSet.tables.map((table) => {
      const { id, title, summary, rule, standIn } = table;
      const rows = world.rows(table);
      return { id, title, summary, rule, standIn, replaced: rows !== table.rows, rows };
    });
    const about = ({ summary, rule, standIn }: (typeof tables | typeof options)[number]) =>
      `${summary}${standIn ? ' The default is ours.' : ''} ${cite(rule)}`;
    print(globals, { options, tables }, (all) =>
      blocks(
        [
          `${bold('Options')}  ${dim('spellwright do set-option OPTION VALUE')}`,
          ...columns(
            all.options.map((option) => [
              option.id,
              toned(option.value === option.default ? undefined : 'warning', String(option.value)),
              about(option),
            ]),
          ),
        ],
        [
          `${bold('Tables')}  ${dim('spellwright do set-table TABLE --rows YAML')}`,
          ...columns(
            all.tables.map((table) => [
              table.id,
              table.replaced ? toned('warning', 'replaced') : 'built in',
              about(table),
            ]),
          ),
        ],
      ),
    );
  });
}
