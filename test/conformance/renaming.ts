import { expect } from 'vitest';
import { creatureView, sheetsIn } from '../../src/campaign/sheets.ts';
import { verify } from '../../src/campaign/verify.ts';
import { describeForm } from '../../src/engine/fields/form.ts';
import { handWrittenKinds } from '../../src/engine/rule-set.ts';
import { randomCommand, unlessBadInput } from './generate.ts';

const NAMES = ["O'Hare", 'Men (Tarnheld)', 'St. Cuthbert', 'Ænid, the Ninth', '雨の歌', 'Path: [2] + d6'];

/** Lists of names that mean something already: on sheets, in tables, built in, or freed by a rename. */
function namesWithAMeaning(plain, freed) {
  const { tables, bestiary = [], pack = [] } = plain.ruleSet;
  const wordsIn = (value) => {
    if (typeof value === 'object') return Object.values(value ?? {}).flatMap(wordsIn);
    return typeof value === 'string' && /^\p{L}.{0,40}$/u.test(value) ? value : [];
  };
  const creatures = plain.world().creatures();
  const stocks = creatures.flatMap(({ ingredients = {} }) => Object.keys(ingredients));
  const namesOf = (records) => records.flatMap(({ name }) => name ?? []);
  const lists = [
    wordsIn(creatures),
    stocks,
    namesOf(tables.flatMap(({ rows }) => rows)),
    namesOf([...bestiary, ...pack]),
  ];
  return [...lists, freed].filter((list) => list.length > 0);
}

/** These take new names as free text, which the two games would then not share. */
const TAKES_A_NAME = /^(add-(?!effect)|copy|edit-|rename|import|adjust|save-to-bestiary)/;

function numbersIn(value, place = '') {
  if (typeof value === 'number' || typeof value === 'boolean') return [`${place} ${value}`];
  if (typeof value !== 'object' || value === null) return [];
  // Some lists are in the order of their names, and some fields are called by a record's name.
  return Object.entries(value).flatMap(([key, inner]) =>
    numbersIn(inner, /^[a-z]\w*$/.test(key) ? `${place}.${key}` : place),
  );
}

function numbersOf(campaign, result?) {
  const world = campaign.world();
  const records = campaign.ruleSet.kinds.map((kind) => (kind === campaign.ruleSet.spells ? [] : world.all(kind)));
  const { sheets } = sheetsIn(world);
  const meters = world.creatures().map(({ name }) => creatureView(world, name).meters);
  const rolls = result?.lines.map(({ roll }) => roll && [roll.faces, roll.total, roll.needs]);
  const all = [records, Object.values(sheets), meters, rolls, result?.outcome];
  return [result?.status, ...all.flatMap((each) => numbersIn(each).sort())];
}

function withNames(value, names) {
  if (typeof value === 'string') return names.get(value) ?? value;
  if (Array.isArray(value)) return value.map((item) => withNames(item, names));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [names.get(key) ?? key, withNames(inner, names)]),
  );
}

/** An effect or a project is chosen by its place in the list, since its id or title may be made from a name. */
function twinInput(plain, renamed, { action, input }, names) {
  const twin = withNames(input, names);
  const choicesIn = (campaign, given, name) =>
    describeForm(campaign.ruleSet.action(action).fields, given, campaign.world())
      .fields.find((field) => field.name === name)
      ?.choices?.map(({ value }) => value) ?? [];
  for (const name of ['effect', 'project'].filter((each) => each in input)) {
    twin[name] = choicesIn(renamed, twin, name)[choicesIn(plain, input, name).indexOf(input[name])] ?? twin[name];
  }
  return twin;
}

function namesIn(campaign) {
  const world = campaign.world();
  return handWrittenKinds(campaign.ruleSet).flatMap((kind) => world.all(kind).map(({ name }) => name));
}

/** A renamed record may have gone, and a new one have taken its first name in both games. */
function forgetReused(names, renamed) {
  const present = namesIn(renamed);
  for (const [name, to] of names) if (present.includes(name) && !present.includes(to)) names.delete(name);
}

/** Records that the next command names are the likeliest to be renamed, then those that a sheet names. */
function nameToChange(campaign, command, random) {
  const world = campaign.world();
  const all = namesIn(campaign);
  const unique = all.filter((name) => all.indexOf(name) === all.lastIndexOf(name));
  const text = JSON.stringify(random.oneIn(2) ? command : world.creatures());
  return random.pick(random.oneIn(4) ? unique : unique.filter((name) => text.includes(JSON.stringify(name))));
}

/** Gives a record some names that mean something already. Each is refused, or changes no number. Returns its last name. */
function borrowNames(plain, renamed, { kind, name }, freed, random) {
  let present = name;
  for (const list of namesWithAMeaning(plain, freed)) {
    // A field that is called by a name is told from the others by its capital.
    const to = random.pick(list).replace(/^./, (first) => first.toUpperCase());
    if (renamed.send({ type: 'act', action: 'rename', input: { kind, name: present, to } }).status !== 'done') continue;
    expect(numbersOf(renamed), `${kind} ${present} = ${to}`).toEqual(numbersOf(plain));
    present = to;
  }
  return present;
}

/** Plays the same generated commands in two copies of a campaign, and renames records in one of them as it goes. */
export function playWithRenames(plain, renamed, choosers, note) {
  const names = new Map();
  const entries = new Map();
  const freed = [];
  let renames = 0;
  for (const [step, random] of choosers.entries()) {
    const command = randomCommand(plain, random);
    if (TAKES_A_NAME.test(command.action ?? '')) continue;
    forgetReused(names, renamed);
    const name = nameToChange(plain, command, random);
    if (name !== undefined) {
      const kind = handWrittenKinds(plain.ruleSet).find((each) => plain.world().find(each, name)).id;
      const old = names.get(name) ?? name;
      const borrowed = step % 3 === 0 ? borrowNames(plain, renamed, { kind, name: old }, freed, random) : old;
      const free = freed.filter((each) => !namesIn(plain).includes(each) && !namesIn(renamed).includes(each));
      const to = (random.oneIn(3) && random.pick(free)) || `${random.pick(NAMES)} ${step}`;
      const input = { kind, name: borrowed, to };
      freed.push(old);
      expect(renamed.send({ type: 'act', action: 'rename', input }).status, JSON.stringify(input)).toBe('done');
      names.set(name, input.to);
      note({ action: 'rename', input });
      renames++;
    }
    note(command);
    const input = command.input && twinInput(plain, renamed, command, names);
    const result = unlessBadInput(() => plain.send(command));
    const target = plain.store.entry(result?.entry ?? 0)?.target;
    if (command.type !== 'act' && target === undefined) continue;
    // A rename builds on the entry that made its record.
    const earlier = { entry: entries.get(target) ?? target, ...(command.type === 'undo' && { cascade: true }) };
    const same = command.type === 'act' ? { input } : earlier;
    const twin = unlessBadInput(() => renamed.send({ ...command, ...same }));
    expect(numbersOf(renamed, twin), twin?.headline).toEqual(numbersOf(plain, result));
    entries.set(result?.entry, twin?.entry);
  }
  verify(renamed.ruleSet, renamed.store.dump());
  return renames;
}
