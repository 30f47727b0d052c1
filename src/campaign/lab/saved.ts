import { InputError, within } from '../../dice/index.ts';
import { sameName, suggest } from '../../engine/names.ts';
import { nameSchema, parseWith } from '../../engine/parse.ts';
import { namesOf } from '../../engine/world.ts';
import type { Store } from '../store.ts';
import { type Question, readQuestion } from './question.ts';

const SLOT = 'lab';
const MOST_SAVED = 200;

export interface SavedQuestion {
  readonly name: string;
  readonly question: Question;
}

/** Saved questions travel with a campaign, but are no part of its story: undo leaves them alone. */
export function savedQuestions(store: Store): readonly SavedQuestion[] {
  return (store.slot(SLOT) as SavedQuestion[] | undefined) ?? [];
}

export function savedQuestion(store: Store, name: string): SavedQuestion {
  const all = savedQuestions(store);
  const saved = all.find((each) => sameName(each.name, name));
  if (!saved) throw new InputError(`There is no saved question called "${name}". ${suggest(name, namesOf(all))}`);
  return saved;
}

/** Saves a question, in place of any of the same name. */
export function saveQuestion(store: Store, name: string, question: unknown): void {
  const saved = { name: within(['name'], () => parseWith(nameSchema, name)), question: readQuestion(question) };
  store.transaction(() => {
    const others = savedQuestions(store).filter((each) => !sameName(each.name, saved.name));
    if (others.length >= MOST_SAVED) throw new InputError(`A campaign keeps at most ${MOST_SAVED} questions.`);
    store.setSlot(SLOT, [...others, saved]);
  });
}

export function forgetQuestion(store: Store, name: string): void {
  store.transaction(() => {
    const gone = savedQuestion(store, name).name;
    store.setSlot(
      SLOT,
      savedQuestions(store).filter((each) => each.name !== gone),
    );
  });
}
