import { program } from '../../src/cli/program.ts';
import { STEP_FLAGS } from '../../src/cli/step-flags.ts';
import { ROUTES } from '../../src/host/routes/index.ts';
import * as main from '../../src/library/index.ts';
import * as node from '../../src/library/node.ts';
import * as rules from '../../src/library/rules.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';

const under = (prefix, names) => [prefix, ...names.map((name) => `${prefix} ${name}`)];

function commandNames(command, prefix) {
  const flags = command.options.map(({ long }) => long);
  return [
    ...under(prefix, flags),
    ...command.commands.flatMap((each) => commandNames(each, `${prefix} ${each.name()}`)),
  ];
}

function ruleSetNames({ id, actions, lookups = [], options, tables, questions }) {
  return [
    ...actions.flatMap((action) => [
      ...under(`${id} action ${action.id}`, Object.keys(action.fields)),
      ...Object.keys(action.events ?? {}).map((event) => `${id} odds ${action.id} ${event}`),
    ]),
    ...lookups.flatMap((lookup) => under(`${id} lookup ${lookup.id}`, Object.keys(lookup.fields))),
    ...options.map((option) => `${id} option ${option.id}`),
    ...tables.map((table) => `${id} table ${table.id}`),
    ...Object.keys(questions).map((question) => `${id} question ${question}`),
  ];
}

/** Every name that a program can reach: exports, methods, commands, flags, routes, actions and their fields. */
export async function publicNames() {
  const ruleSets = await Promise.all(ruleSetIds().map(loadRuleSet));
  const keysOf = (schema) => Object.keys(schema?.shape ?? {});
  return [
    ...under('import spellwright', Object.keys(main)),
    ...under('import spellwright/node', Object.keys(node)),
    ...under('import spellwright/rules', Object.keys(rules)),
    ...under('Game', Object.keys(await main.newGame({ ruleset: 'wizards' }))),
    ...commandNames(program, 'spellwright'),
    ...Object.entries(STEP_FLAGS).flatMap(([verb, flags]) => under(`spellwright ${verb} ACTION`, Object.keys(flags))),
    ...ROUTES.flatMap(({ at, body, query }) => under(at, [...keysOf(body), ...keysOf(query)])),
    ...ruleSets.flatMap(ruleSetNames),
  ];
}
