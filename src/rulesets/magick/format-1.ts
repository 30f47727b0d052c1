import * as z from 'zod';
import { CALLINGS, callingOf, levelsSchema } from '../wfrp1e/shared/careers/careers.ts';
import { withEffectSources } from '../wfrp1e/shared/format-1.ts';
import { entriesOf } from '../wfrp1e/shared/ids.ts';
import { CASTERS } from './caster.ts';

const standing = z.object({ career: z.enum(CALLINGS), rank: z.int(), careers: levelsSchema });

/** In format 1, an edit of `career` left the old one in `careers`, which would now read as a second career. */
export function fromFormat1(
  kind: string,
  stored: Readonly<Record<string, unknown>>,
  latest: (kind: string, name: string) => unknown,
): object {
  const record = withEffectSources(stored, latest);
  const caster = kind === CASTERS.id ? standing.safeParse(record).data : undefined;
  if (!caster || entriesOf(caster.careers).some(([held]) => callingOf(held) === caster.career)) return record;
  return { ...record, careers: { [caster.career]: caster.rank } };
}
