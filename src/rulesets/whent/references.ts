// What a sheet or a spell names that the campaign does not hold.
import { type Action, type Desk, namesOf, type RecordKind, type World } from '../../engine/index.ts';
import { suggest } from '../../engine/names.ts';
import { findRace, religionOfArt, servesUnnamedGod, variantOf } from './background.ts';
import { isDivineArt, isVariant, makeOneId, nameOf } from './ids.ts';
import { CASTERS, type Caster } from './records/caster.ts';
import { PROFESSIONS, RACES, RELIGIONS, VARIANTS } from './records/setting.ts';
import { STANDARD_RACES } from './tables/races.ts';

export interface Missing {
  readonly kind: 'race' | 'religion' | 'profession' | 'art';
  readonly name: string;
  readonly rule: string;
  /** What follows from it, and how to put it right. */
  readonly detail: string;
}

export function missingArt(art: string, world: World): Missing | undefined {
  const named = { kind: 'art', name: nameOf(art) } as const;
  const hint = (names: string[]) => suggest(art.slice(art.indexOf('-') + 1), names);
  if (isVariant(art) && !variantOf(art, world)) {
    const detail = `No order teaches it. ${hint(namesOf(world.all(VARIANTS)))}`;
    return { ...named, rule: 'whent.mysticism.variant', detail };
  }
  if (art === 'divine' || !isDivineArt(art) || religionOfArt(art, world)) return undefined;
  const detail = `No religion teaches it. ${hint(namesOf(world.all(RELIGIONS)))}`;
  return { ...named, rule: 'whent.limit.divine', detail };
}

export function missingFor(caster: Caster, world: World): Missing[] {
  const { race, religion, profession } = caster;
  const missing = caster.forming.flatMap(({ art }) => missingArt(art, world) ?? []);
  if (!findRace(race, world)) {
    const hint = suggest(race, namesOf([...world.all(RACES), ...world.rows(STANDARD_RACES)]));
    const detail = `Until it is added, it has no bonuses and draws as Men do. ${hint}`;
    missing.push({ kind: 'race', name: race, rule: 'whent.draw.skills', detail });
  }
  if (religion !== undefined && !world.find(RELIGIONS, religion)) {
    const detail = `Until it is added, it has the usual terms. ${suggest(religion, namesOf(world.all(RELIGIONS)))}`;
    missing.push({ kind: 'religion', name: religion, rule: 'whent.draw.divine', detail });
  }
  if (servesUnnamedGod(caster)) {
    const detail = 'Until a god or a pact is named, Divine power is drawn on the usual terms.';
    missing.push({ kind: 'religion', name: 'none is named', rule: 'whent.draw.divine', detail });
  }
  if (profession !== undefined && !world.find(PROFESSIONS, profession)) {
    const hint = suggest(profession, namesOf(world.all(PROFESSIONS)));
    const detail = `Until it is added, the costs of the caster's type hold. ${hint}`;
    missing.push({ kind: 'profession', name: profession, rule: 'whent.cost.forming', detail });
  }
  return missing;
}

/** Sheets name races, religions and orders by ids, which leave out such things as full stops. */
export function barToName(kind: RecordKind, name: string, own: string | undefined, world: World): string | undefined {
  if (![RACES, RELIGIONS, VARIANTS].some(({ id }) => id === kind.id)) return undefined;
  const other = world.all(kind).find((each) => each.name !== own && makeOneId(each.name, name));
  return other && `"${name}" is too like "${other.name}": sheets could not tell them apart.`;
}

export const missingLabel = ({ kind, name }: Missing) => `Unknown ${kind}: ${name}`;

const isNamed = (value: unknown): value is { name: string } =>
  typeof value === 'object' && value !== null && 'name' in value;

/** The same action, with a warning for each thing on its caster's sheet that is misspelt or removed. */
export function warningOfMissing<Id extends string>(action: Action<Id>): Action<Id> {
  return {
    ...action,
    plan(input, desk: Desk) {
      const caster = isNamed(input.caster) && desk.find(CASTERS, input.caster.name);
      if (!caster) return action.plan(input, desk);
      for (const each of missingFor(caster, desk)) {
        desk.note(each.rule, `${missingLabel(each)}. ${each.detail}`, {
          tone: 'warning',
          who: caster.name,
          audience: [caster.name],
        });
      }
      return action.plan(input, desk);
    },
  };
}
