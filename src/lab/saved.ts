import { type Journal, NameChanges } from '../campaign/past-names.ts';
import { InputError, within } from '../dice/index.ts';
import { hasName, sameName, suggest } from '../engine/names.ts';
import { nameSchema, parseWith } from '../engine/parse.ts';
import { namesOf } from '../engine/world.ts';
import { type Question, readQuestion } from './question.ts';
import { intentsIn, withIntents } from './trial.ts';

const SLOT = 'lab';
const MOST_SAVED = 200;

export interface SavedQuestion {
  readonly name: string;
  readonly question: Question;
}

/** `savedAt` is the last entry at the time, whose names the question has. */
type Stored = SavedQuestion & { readonly savedAt: number };

/** Saved questions travel with a campaign, but are no part of its story: undo leaves them alone. */
function storedIn({ store }: Journal): readonly Stored[] {
  return (store.slot(SLOT) as Stored[] | undefined) ?? [];
}

export function savedQuestions(campaign: Journal): readonly SavedQuestion[] {
  return storedIn(campaign).map(({ name, question, savedAt }) => ({
    name,
    question: underTodaysNames(campaign, question, savedAt),
  }));
}

export function savedQuestion(campaign: Journal, name: string): SavedQuestion {
  const all = savedQuestions(campaign);
  const saved = all.find((each) => sameName(each.name, name));
  if (!saved) throw new InputError(`There is no saved question called "${name}". ${suggest(name, namesOf(all))}`);
  return saved;
}

/** Saves a question, in place of any of the same name. */
export function saveQuestion(campaign: Journal, name: string, question: unknown): void {
  const { store } = campaign;
  const saved = { name: within(['name'], () => parseWith(nameSchema, name)), question: readQuestion(question) };
  store.transaction(() => {
    const others = storedIn(campaign).filter((each) => !sameName(each.name, saved.name));
    if (others.length >= MOST_SAVED) throw new InputError(`A campaign keeps at most ${MOST_SAVED} questions.`);
    store.setSlot(SLOT, [...others, { ...saved, savedAt: store.head() }]);
  });
}

export function forgetQuestion(campaign: Journal, name: string): void {
  campaign.store.transaction(() => {
    const gone = savedQuestion(campaign, name).name;
    campaign.store.setSlot(
      SLOT,
      storedIn(campaign).filter((each) => each.name !== gone),
    );
  });
}

function underTodaysNames(campaign: Journal, question: Question, savedAt: number): Question {
  const names = new NameChanges(campaign, savedAt);
  const fields = ['caster', ...intentsIn(question).flatMap(({ input = {} }) => Object.keys(input))];
  const word = (name: string, kind = names.kindOf(name)) => (kind ? names.follow(kind, name, false) : name);
  const value = (knob: string, given: unknown): unknown => {
    if (Array.isArray(given)) return given.map((each) => value(knob, each));
    return typeof given === 'string' ? word(given, sameName(knob, 'spell') ? 'spell' : undefined) : given;
  };
  // A setting may begin with a field, or with a record's name, which may itself hold full stops: `St. Ada.profile.wp`.
  const setting = (name: string) => {
    const owners = [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index));
    const owner = owners.find((each) => hasName(fields, each) || names.kindOf(each));
    return owner === undefined || hasName(fields, owner) ? name : word(owner) + name.slice(owner.length);
  };
  const { set, vary } = question;
  return {
    ...withIntents(question, (intent) => names.intent(intent)),
    ...('caster' in question && { caster: names.creature(question.caster) }),
    ...(set && { set: Object.fromEntries(Object.entries(set).map(([name, to]) => [setting(name), value(name, to)])) }),
    ...(vary && {
      vary: vary.map(({ knob, values }) => ({
        knob: setting(knob),
        values: Array.isArray(values) ? values.map((each) => value(knob, each)) : values,
      })),
    }),
  };
}
