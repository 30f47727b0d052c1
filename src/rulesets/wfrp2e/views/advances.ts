import { type Item, labelOf, type Section, type World } from '../../../engine/index.ts';
import {
  limitsOf,
  MAGICAL_SKILLS,
  MOST_TIMES,
  timesTaken,
  USUAL_PRICE,
  WILL_POWER_STEP,
} from '../advancement/limits.ts';
import type { Caster } from '../records/creatures.ts';

export function advancesSection(caster: Caster, world: World): Section {
  const input = { caster: caster.name };
  const limits = limitsOf(caster, world);
  const offer = (label: string, [has, most]: [number, number], action: string, more = {}, sign = ''): Item => ({
    label,
    detail: `${sign}${has} of ${sign}${most}${has < most ? `, ${USUAL_PRICE} experience` : ''}`,
    shortcuts: has < most ? [{ label: 'Buy', action, input: { ...input, ...more } }] : [],
  });
  return {
    kind: 'list',
    title: 'Advances',
    rule: 'wfrp2e.learning',
    catalogue: true,
    items: [
      offer('Magic +1', [caster.magic, limits.magic], 'raise-magic'),
      offer(
        `Will Power +${WILL_POWER_STEP}`,
        [caster.willPowerBought ?? 0, limits.willPower],
        'raise-will-power',
        {},
        '+',
      ),
      ...MAGICAL_SKILLS.map((skill) =>
        offer(`${labelOf(skill)} skill`, [timesTaken(caster, skill), MOST_TIMES], 'learn-skill', { skill }),
      ),
    ],
    shortcuts: [{ label: 'Change career', action: 'change-career', input }],
  };
}
