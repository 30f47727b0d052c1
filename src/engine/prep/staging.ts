// Preparing an encounter or a map with the same actions as play. They run in a world where it alone is on the table.
import { InputError } from '../../dice/index.ts';
import { Draft } from '../draft.ts';
import { hasName, suggest } from '../names.ts';
import type { Intent } from '../prepare.ts';
import type { Named, RecordKind } from '../records.ts';
import { CLOCK } from '../records.ts';
import type { RuleSet } from '../rule-set.ts';
import { namesOf, type RecordSource, World, withChanges } from '../world.ts';
import type { Encounter, SavedMap } from './kinds.ts';
import { bringOnstage, strangersIn, withFreeNames } from './offstage.ts';

/** An encounter or a map that is being prepared. */
export interface Stage {
  readonly kind: RecordKind<Encounter | SavedMap>;
  readonly record: Encounter | SavedMap;
}

function stagesIn(world: World): Stage[] {
  const { encounters, maps } = world.ruleSet.prep;
  const kinds: Stage['kind'][] = maps ? [encounters, maps] : [encounters];
  return kinds.flatMap((kind) => world.all(kind).map((record) => ({ kind, record })));
}

/** `kind` settles a name that an encounter and a map share. Without it, the encounter is meant. */
export function stageNamed(world: World, name: string, kind?: string): Stage {
  const stages = stagesIn(world).filter((each) => (kind ?? each.kind.id) === each.kind.id);
  const stage = stages.find(({ record }) => hasName([record.name], name));
  if (stage) return stage;
  throw new InputError(
    `There is no ${kind ?? 'encounter or map'} called "${name}". ${suggest(name, namesOf(stages.map(({ record }) => record)))}`,
  );
}

/** An action as it is done inside an encounter or a map. On the map that is shown, that is as in play. */
export function intentIn({ kind, record }: Stage, intent: Intent): Intent {
  if ('shown' in record && record.shown) return intent;
  return { action: 'prepare', input: { name: record.name, kind: kind.id, action: intent.action, input: intent.input } };
}

/** The campaign with only the party and one encounter or map in play. For the map that is shown, it is unchanged. */
export function stagedSource(ruleSet: RuleSet, source: RecordSource, { record }: Stage): RecordSource {
  if ('shown' in record && record.shown) return source;
  const draft = new Draft(ruleSet, source);
  const named: RecordKind<Named>[] = [
    ruleSet.casters,
    ruleSet.figures,
    ...ruleSet.kinds.filter(({ followsCreature }) => followsCreature),
  ];
  for (const name of strangersIn(new World(ruleSet, source))) for (const kind of named) draft.remove(kind, name);
  draft.update(CLOCK, 'clock', () => ({ round: undefined }));
  ruleSet.map?.lay?.(undefined, draft);
  bringOnstage(draft, withFreeNames(draft, record));
  return withChanges(source, draft.changes, ruleSet);
}
