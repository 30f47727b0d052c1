import { hasCondition } from '../../../effects/index.ts';
import {
  effectModifiers,
  eitherOf,
  type Item,
  labelOf,
  type Meter,
  type Section,
  type SheetView,
  type Stat,
  sumOf,
  type World,
} from '../../../engine/index.ts';
import { characteristic, currentValue, maxWoundsOf, type Pace, paceOf, skillsOf } from '../characteristics.ts';
import type { Figure } from '../records/creatures.ts';
import { CHARACTERISTICS, LOCATIONS, STAT_LABELS } from '../records/schemas.ts';
import { CONDITION_IDS, CONDITIONS } from '../steps/conditions.ts';
import { armourPoints, DAMAGE, magicalArmour, toughnessBonus } from '../steps/damage.ts';
import { LENT_TRAITS, VOCABULARY } from '../steps/vocabulary.ts';

const SHORT = { ws: 'WS', bs: 'BS', s: 'S', t: 'T', ag: 'Ag', int: 'Int', wp: 'WP', fel: 'Fel' };

export function woundsMeter(body: Figure): Meter {
  const { wounds } = body;
  return { label: 'Wounds', value: wounds, max: Math.max(wounds, maxWoundsOf(body)), path: 'wounds', rule: DAMAGE };
}

export function stateBadges(body: Figure): Item[] {
  const states = CONDITION_IDS.filter((state) => hasCondition(body, state) || (state === 'helpless' && body.helpless));
  const lent = new Set(body.effects.flatMap(({ traits = [] }) => traits));
  return [
    ...(body.wounds === 0 ? [{ id: 'down', label: 'Down', tone: 'bad' } as const] : []),
    ...states.map((id): Item => {
      const { label, summary, rule } = CONDITIONS[id];
      return { id, label, detail: summary, rule, tone: id === 'invisible' || id === 'shapeshifted' ? 'good' : 'bad' };
    }),
    ...[...lent].map(
      (id): Item => ({ id, label: labelOf(id), detail: Object.hasOwn(LENT_TRAITS, id) ? LENT_TRAITS[id] : undefined }),
    ),
  ];
}

export function profileSection(body: Figure): Section {
  const stats = CHARACTERISTICS.map((id): Stat => {
    const [value, base] = [currentValue(body, id), body.profile[id]];
    const changed = value !== base && { base, reasons: characteristic(body, id, 'wfrp2e.effects') };
    return { label: SHORT[id], value, path: `profile.${id}`, ...changed };
  });
  const pace = (id: Pace, label: string): Stat => {
    const [value, base] = [paceOf(body, id), paceOf({ ...body, effects: [] }, id)];
    const reasons = [
      { label: VOCABULARY.stats[id] ?? id, value: base, rule: 'wfrp2e.effects' },
      ...effectModifiers(body, id),
    ];
    return { label, value, ...(value !== base && { base, reasons }) };
  };
  const flight = paceOf(body, 'flying') > 0 ? [pace('flying', 'Fly')] : [];
  return { kind: 'stats', title: 'Profile', stats: [...stats, pace('attacks', 'A'), pace('movement', 'M'), ...flight] };
}

export function defenceSection(body: Figure, world: World): Section {
  const worn = LOCATIONS.map((location) => armourPoints(body, location, world));
  const points = worn.map((own) => own + sumOf(magicalArmour(body, own)));
  const armour: Stat[] = points.every((each) => each === points[0])
    ? [{ label: STAT_LABELS.armour, value: points[0] ?? 0, rule: DAMAGE }]
    : LOCATIONS.map((part, index) => ({ label: labelOf(part), value: points[index] ?? 0, rule: DAMAGE }));
  const parries = body.canParry || body.shield;
  const defences = [...(skillsOf(body).includes('dodge-blow') ? ['dodge'] : []), ...(parries ? ['parry'] : [])];
  return {
    kind: 'stats',
    title: 'Defences',
    stats: [
      { label: 'Toughness Bonus', value: toughnessBonus(body), rule: DAMAGE },
      { label: 'Armour', value: `${body.armour}${body.shield ? ', shield' : ''}`, rule: 'wfrp2e.base.armour' },
      ...armour,
      { label: 'Against a touch', value: eitherOf(defences) || 'none', rule: 'wfrp2e.touch-defence' },
    ],
  };
}

export function viewFigure(figure: Figure, world: World): SheetView {
  return {
    subtitle: figure.traits.map(labelOf).join(', '),
    meters: [woundsMeter(figure)],
    badges: stateBadges(figure),
    sections: [profileSection(figure), defenceSection(figure, world)],
  };
}
