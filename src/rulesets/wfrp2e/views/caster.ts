import {
  effectModifiers,
  type Item,
  isMoonFull,
  labelOf,
  type Meter,
  namesOf,
  type Section,
  type SheetView,
  type Shortcut,
  type Stat,
  signed,
  slipBadges,
  sumOf,
  type World,
} from '../../../engine/index.ts';
import { armourPenalties } from '../casting/armour.ts';
import { hasChannelled } from '../casting/channelling.ts';
import { INGREDIENTS, serves, stockFor } from '../casting/ingredients.ts';
import { mustBegin, whenDue } from '../casting/long-casts.ts';
import { currentValue, hasSkill, magicOf, magicReasons, skillTarget } from '../characteristics.ts';
import { BREAKING_POINT } from '../curses/insanity.ts';
import { LAST_RUNE } from '../curses/mishaps.ts';
import { isLoreTalent, isPriest, knownSpells, loresIn, loresOf } from '../lores.ts';
import { rangeOf } from '../range.ts';
import type { Caster } from '../records/creatures.ts';
import { CHARACTERISTICS, type TALENTS } from '../records/schemas.ts';
import type { Spell } from '../records/spells.ts';
import { CAREERS } from '../tables/careers.ts';
import { CHAOS_MOON, describeWind, isKnownTo, windsOn } from '../winds.ts';
import { advancesSection } from './advances.ts';
import { defenceSection, profileSection, stateBadges, woundsMeter } from './figure.ts';
import { briefOf, groupOf } from './spell.ts';

const TALENT_NOTES = new Map<string, string>(
  Object.entries({
    'aethyric-attunement': '+10 to Channelling and Magical Sense',
    'armoured-casting': 'Armour takes up to 3 less from divine and Chaos spells',
    'dark-magic': 'May roll one more die and leave out the lowest',
    'fast-hands': '+20 to touch with a spell',
    'hedge-magic': 'One more die for curses only, until an arcane language is learnt',
    meditation: 'Adds Magic to rituals',
    'mighty-missile': '+1 damage with magic missiles',
  } satisfies Record<(typeof TALENTS)[number], string>),
);

function shortcut({ name }: Caster, label: string, action: string, input = {}): Shortcut {
  return { label, action, input: { caster: name, ...input } };
}

function meters(caster: Caster): Meter[] {
  const { insanityPoints, runes } = caster;
  const magic = magicOf(caster);
  const burden = (label: string, value: number, limit: number, path: string, rule: string): Meter => {
    return { label, value, max: Math.max(limit, value), burden: true, path, rule };
  };
  return [
    {
      label: 'Magic',
      value: magic,
      max: Math.max(magic, caster.magic),
      rule: 'wfrp2e.dice',
      reasons: magicReasons(caster),
      path: 'magic',
    },
    woundsMeter(caster),
    burden('Insanity', insanityPoints, BREAKING_POINT, 'insanityPoints', 'wfrp2e.base.insanity'),
    ...(runes > 0 ? [burden('Runes', runes, LAST_RUNE, 'runes', 'wfrp2e.base.curse')] : []),
  ];
}

function badges(caster: Caster, world: World): Item[] {
  const { casting, circle } = caster;
  const items = stateBadges(caster);
  if (casting) {
    items.push({
      id: 'casting',
      label: `Casting ${casting.spell}`,
      detail: `Roll ${whenDue(casting.readyAt, world)}`,
      rule: 'wfrp2e.time',
      tone: 'warning',
      shortcuts: [
        shortcut(caster, 'Roll', 'cast', { spell: casting.spell }),
        shortcut(caster, 'Disturb', 'disturb'),
        shortcut(caster, 'Abandon', 'abandon-cast'),
      ],
    });
  }
  if (hasChannelled(caster))
    items.push({ id: 'channelled', label: 'Channelled', rule: 'wfrp2e.base.channelling', tone: 'good' });
  if (circle) items.push({ id: 'circle', label: `Circle for ${circle}`, rule: 'wfrp2e.base.circle', tone: 'good' });
  return [...items, ...INGREDIENTS.badges(caster, world)];
}

function castingSection(caster: Caster, world: World): Section {
  const skill = (label: string, id: 'channelling' | 'magical-sense', rule: string): Stat => {
    const reasons = skillTarget(caster, id, rule);
    return hasSkill(caster, id)
      ? { label, value: `${sumOf(reasons)}%`, rule, reasons }
      : { label, value: 'untrained', rule };
  };
  const reasons = [...armourPenalties(caster, world), ...effectModifiers(caster, 'casting')];
  const winds = windsOn(caster.name, world).filter((wind) => isKnownTo(wind, caster.name));
  return {
    kind: 'stats',
    title: 'Casting',
    stats: [
      skill('Channelling', 'channelling', 'wfrp2e.base.channelling'),
      skill('Magical Sense', 'magical-sense', 'wfrp2e.wind-sense'),
      ...(reasons.length > 0
        ? [{ label: 'Armour and effects', value: signed(sumOf(reasons)), rule: 'wfrp2e.base.armour', reasons }]
        : []),
      ...(isMoonFull(world, CHAOS_MOON) ? [{ label: CHAOS_MOON, value: 'full', rule: 'wfrp2e.wind-sources' }] : []),
      ...winds.map((wind) => ({ label: wind.name, value: describeWind(wind), rule: 'wfrp2e.wind-sources' })),
    ],
    shortcuts: [
      shortcut(caster, 'Channel', 'channel'),
      shortcut(caster, 'Sense the winds', 'sense-winds'),
      ...(isPriest(caster) ? [] : [shortcut(caster, 'Draw a circle', 'draw-circle')]),
    ],
  };
}

function spellItem(caster: Caster, spell: Spell, world: World): Item {
  const carried = stockFor(caster, spell, world)?.left;
  const kind = spell.template ?? (spell.magicMissile ? 'missile' : rangeOf(spell) === 'touch' ? 'touch' : undefined);
  const [label, action] = mustBegin({ caster, spell }, world) ? ['Begin', 'begin-cast'] : ['Cast', 'cast'];
  return {
    label: spell.name,
    detail: briefOf(spell),
    tags: [...(kind ? [kind] : []), ...(carried ? [`ingredient ×${carried}`] : [])],
    shortcuts: [shortcut(caster, label, action, { spell: spell.name })],
  };
}

function spellSections(caster: Caster, world: World): Section[] {
  const known = knownSpells(caster, world).toSorted((a, b) => (a.castingNumber ?? 0) - (b.castingNumber ?? 0));
  return [...new Set(known.map(groupOf))].map((title): Section => {
    const items = known.filter((spell) => groupOf(spell) === title).map((spell) => spellItem(caster, spell, world));
    return { kind: 'list', title, rule: 'wfrp2e.base.lore', items };
  });
}

/** Lores and stock that nothing answers to, which is how a misspelling shows. */
function looseEnds(caster: Caster, world: World): Section[] {
  const [lores, spells] = [loresIn(world), knownSpells(caster, world)];
  const strayLores = loresOf(caster).filter(
    ({ id, kind }) => kind !== 'lesser' && !lores.some((lore) => lore.id === id),
  );
  const strayStock = Object.entries(caster.ingredients ?? {}).filter(
    ([entry, count]) => count > 0 && !spells.some((spell) => serves(entry, spell)),
  );
  const items = [
    ...strayLores.map(({ label }): Item => ({ label, detail: 'No spell is of this lore', tone: 'warning' })),
    ...strayStock.map(([label]): Item => ({ label, detail: 'In stock, but for no known spell', tone: 'warning' })),
  ];
  return items.length > 0 ? [{ kind: 'list', title: 'Of no use yet', items }] : [];
}

function runningOutSections(caster: Caster, world: World): Section[] {
  if (!world.isSet(INGREDIENTS.option)) return [];
  const items = INGREDIENTS.runningOut(caster, world).map((spell): Item => {
    const left = stockFor(caster, spell, world)?.left ?? 0;
    return {
      label: spell.name,
      detail: `${spell.ingredient?.name ?? 'Ingredient'} × ${left}`,
      tone: left === 0 ? 'bad' : undefined,
    };
  });
  const shortcuts = [INGREDIENTS.restockShortcut(caster)];
  return items.length > 0
    ? [{ kind: 'list', title: 'Ingredients running out', rule: 'wfrp2e.ingredient', catalogue: true, items, shortcuts }]
    : [];
}

function talentSection(caster: Caster): Section {
  const talents = caster.talents.filter((talent) => !isLoreTalent(talent));
  const offer =
    caster.darkLorePrice === undefined
      ? undefined
      : `The Lore of Chaos is on offer for ${caster.darkLorePrice} experience.`;
  return {
    kind: 'list',
    title: 'Talents',
    rule: 'wfrp2e.base.talents',
    note: offer,
    items: talents.map((talent) => ({ label: labelOf(talent), detail: TALENT_NOTES.get(talent) })),
    empty: 'None besides the lores.',
    shortcuts: [
      shortcut(caster, 'Learn a lore', 'learn-lore'),
      shortcut(caster, 'Learn a spell', 'learn'),
      shortcut(caster, 'Learn a talent', 'learn-talent'),
    ],
  };
}

function fortuneSections(caster: Caster): Section[] {
  const { fatePoints, experience, gold, disorders } = caster;
  const stats: Stat[] = [
    { label: 'Fate Points', value: fatePoints, path: 'fatePoints' },
    ...(experience === undefined ? [] : [{ label: 'Experience', value: experience, path: 'experience' }]),
    ...(gold === undefined ? [] : [{ label: 'Gold crowns', value: gold, path: 'gold' }]),
  ];
  const shortcuts = [shortcut(caster, 'Stock up on ingredients', 'stock-ingredient')];
  const items = disorders.map((label): Item => ({ label, tone: 'bad' }));
  return [
    { kind: 'stats', title: 'Fortune', stats, shortcuts },
    ...(items.length > 0 ? [{ kind: 'list', title: 'Disorders', rule: 'wfrp2e.base.insanity', items } as const] : []),
  ];
}

function careerBadges({ career }: Caster, world: World): Item[] {
  return career
    ? slipBadges(
        'career',
        career,
        world.rows(CAREERS).map((row) => row.career),
      )
    : [];
}

function subtitle(caster: Caster): string {
  const trade = labelOf([caster.race, caster.career ?? (isPriest(caster) ? 'priest' : 'wizard')].join(' ').trim());
  const lores = loresOf(caster).filter(({ kind }) => kind !== 'petty');
  return [trade, ...lores.map(({ label }) => label)].join(', ');
}

export function viewCaster(caster: Caster, world: World): SheetView {
  return {
    subtitle: subtitle(caster),
    meters: meters(caster),
    badges: [...badges(caster, world), ...careerBadges(caster, world)],
    get sections() {
      return [
        profileSection(caster),
        castingSection(caster, world),
        ...spellSections(caster, world),
        ...looseEnds(caster, world),
        ...runningOutSections(caster, world),
        talentSection(caster),
        advancesSection(caster, world),
        defenceSection(caster, world),
        ...fortuneSections(caster),
      ];
    },
  };
}

/** The record, with Magic and the profile as effects leave them. */
export function sheet(caster: Caster, world: World): object {
  return {
    ...caster,
    magic: magicOf(caster),
    profile: Object.fromEntries(CHARACTERISTICS.map((id) => [id, currentValue(caster, id)])),
    base: { magic: caster.magic, profile: caster.profile },
    knownSpells: namesOf(knownSpells(caster, world)),
    channelled: hasChannelled(caster),
  };
}
