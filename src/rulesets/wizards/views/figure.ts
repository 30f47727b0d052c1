import {
  effectModifiers,
  labelOf,
  type Meter,
  type Modifier,
  type SheetView,
  type Stat,
  signed,
  sumOf,
} from '../../../engine/index.ts';
import { saveEffects } from '../casting/saves.ts';
import type { Figure } from '../records.ts';
import { SAVES } from '../vocabulary.ts';

export function hitPointMeter({ hitPoints, maxHitPoints }: Figure): Meter[] {
  if (hitPoints === undefined || maxHitPoints === undefined) return [];
  return [{ label: 'Hit points', value: hitPoints, max: maxHitPoints, path: 'hitPoints' }];
}

export const downBadge = ({ hitPoints }: Figure) =>
  hitPoints === 0 ? [{ id: 'down', label: 'Down', tone: 'bad' as const }] : [];

export function defenceStats(figure: Figure): Stat[] {
  const stat = (
    label: string,
    base: number,
    path: string,
    effects: Modifier[],
    show: (n: number) => string | number,
  ) => {
    const reasons = [{ label, value: base, rule: 'wizards.cast' }, ...effects];
    return { label, value: show(sumOf(reasons)), path, ...(effects.length > 0 && { base: show(base), reasons }) };
  };
  return [
    stat('Ranged defence', figure.rangedDefence, 'rangedDefence', effectModifiers(figure, 'rangedDefence'), Number),
    ...SAVES.map((save) => stat(labelOf(save), figure.saves[save], `saves.${save}`, saveEffects(figure, save), signed)),
  ];
}

export function viewFigure(figure: Figure): SheetView {
  const stats = defenceStats(figure);
  return {
    subtitle: [`Ranged defence ${stats[0]?.value}`, ...figure.traits].join(', '),
    meters: hitPointMeter(figure),
    badges: downBadge(figure),
    sections: [{ kind: 'stats', title: 'Defences', stats }],
  };
}
