import { InputError } from '../../dice/index.ts';
import { Draft } from '../../engine/draft.ts';
import type { Option, RuleTable } from '../../engine/house-rules.ts';
import { REPLACED_TABLES } from '../../engine/records.ts';
import { setHouseRules } from '../../engine/sections.ts';
import { World, withChanges } from '../../engine/world.ts';
import { valuesOffered } from '../../odds/choosers.ts';
import type { Trial } from '../trial.ts';
import type { Knob } from './knob.ts';

const GROUP = 'House rules';

function drafted(trial: Trial, write: (draft: Draft) => void): Trial {
  const draft = new Draft(trial.ruleSet, trial.source);
  write(draft);
  return { ...trial, source: withChanges(trial.source, draft.changes, trial.ruleSet) };
}

export function houseRuleKnobs({ ruleSet, source }: Trial): Knob[] {
  const world = new World(ruleSet, source);
  return [
    ...ruleSet.options.map((each) => optionKnob(each, world)),
    ...ruleSet.tables.map((each) => tableKnob(each, world)),
  ];
}

function optionKnob(option: Option, world: World): Knob {
  const field = option.field.describe({ world, input: {} });
  return {
    name: `option.${option.id}`,
    label: option.title,
    group: GROUP,
    current: world.option(option),
    offers: valuesOffered(field),
    field,
    turn: (trial, value) => drafted(trial, (draft) => setHouseRules(draft, { [option.id]: value }, {})),
  };
}

/** A table is `built-in`, `house` for the campaign's own rows, or some rows to try. */
function tableKnob(table: RuleTable, world: World): Knob {
  const replaced = world.find(REPLACED_TABLES, table.id) !== undefined;
  return {
    name: `table.${table.id}`,
    label: table.title,
    group: GROUP,
    current: replaced ? 'house' : 'built-in',
    offers: replaced ? ['built-in', 'house'] : [],
    turn: (trial, value) =>
      drafted(trial, (draft) => {
        if (value === 'built-in') draft.remove(REPLACED_TABLES, table.id);
        else if (value !== 'house') setHouseRules(draft, {}, { [table.id]: value });
        else if (!replaced) throw new InputError(`This campaign has not replaced "${table.title}".`);
      }),
  };
}
