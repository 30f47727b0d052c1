import {
  effectModifiers,
  type Item,
  labelOf,
  type Meter,
  type Section,
  type SheetView,
  type Stat,
  sumOf,
  type World,
} from '../../../engine/index.ts';
import { characteristic, conditionOn, currentValue, skillsOf } from '../characteristics.ts';
import type { Figure } from '../records/creatures.ts';
import { CHARACTERISTICS, CONDITIONS, LOCATIONS, STAT_LABELS } from '../records/schemas.ts';
import { armourPoints, DAMAGE, toughnessBonus } from '../targets/damage.ts';

const SHORT = { ws: 'WS', bs: 'BS', s: 'S', t: 'T', ag: 'Ag', int: 'Int', wp: 'WP', fel: 'Fel' };

export function woundsMeter({ wounds, maxWounds }: Figure): Meter {
  return { label: 'Wounds', value: wounds, max: Math.max(wounds, maxWounds), path: 'wounds', rule: DAMAGE };
}

export function stateBadges(body: Figure): Item[] {
  const states = CONDITIONS.filter((state) => conditionOn(body, [state]) || (state === 'helpless' && body.helpless));
  const ids = [...(body.wounds === 0 ? ['down'] : []), ...states];
  return ids.map((id) => ({ id, label: id === 'barred' ? 'Barred from casting' : labelOf(id), tone: 'bad' }));
}

export function profileSection(body: Figure): Section {
  const stats = CHARACTERISTICS.map((id): Stat => {
    const [value, base] = [currentValue(body, id), body.profile[id]];
    const changed = value !== base && { base, reasons: characteristic(body, id, 'wfrp2e.effects') };
    return { label: SHORT[id], value, path: `profile.${id}`, ...changed };
  });
  return { kind: 'stats', title: 'Profile', stats };
}

export function defenceSection(body: Figure, world: World): Section {
  const magical = sumOf(effectModifiers(body, 'armour'));
  const points = LOCATIONS.map((location) => armourPoints(body, location, world) + magical);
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
      { label: 'Against a touch', value: defences.join(' or ') || 'none', rule: 'wfrp2e.touch-defence' },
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
