// Which power may fuel which art, and which art may form which spell.

import { type Desk, person, phrase, type Text, type World } from '../../engine/index.ts';
import { hasDivineGrant, isArcanist, isOwnGodsArt, religionCalled } from './background.ts';
import { isDivineArt, isOneOf, nameOf, PATHS, SOURCES, type Source, UNFOCUSED } from './ids.ts';
import { type CastingLevel, castingLevel } from './limits/casting-level.ts';
import type { Scope } from './limits/formula.ts';
import { ranksIn } from './limits/ranks.ts';
import { god, patronName } from './naming.ts';
import type { Caster } from './records/caster.ts';
import type { Spell } from './records/spell.ts';
import { missingArt, missingLabel } from './references.ts';

export type Objection = readonly [rule: string, reason: Text, fix?: string];

export const isPath = (art: string) => isOneOf(PATHS, art);

/** Why this caster can neither learn nor cast in an art, whatever the power. */
export function artObjection(art: string, caster: Caster, world: World): Objection | undefined {
  // Ranks that a sheet already has count on the usual terms, and plans warn of what is missing.
  const missing = ranksIn(caster, art) === 0 && missingArt(art, world);
  if (missing) return [missing.rule, `${missingLabel(missing)}.`, missing.detail];
  if (isDivineArt(art) && !isOwnGodsArt(art, caster, world) && !(art === 'divine' && caster.pact)) {
    return ['whent.limit.divine', `${nameOf(art)} is only for the servants of its god.`, 'Enter that service first.'];
  }
  if (art === 'witchcraft' && !caster.pact) {
    return ['whent.limit.witchcraft', phrase`Witchcraft needs a pact, and ${person(caster)} has none.`, 'Make a pact.'];
  }
  if (art === 'sorcery' && !caster.pact && !isArcanist(caster, world)) {
    return ['whent.sorcery.access', 'Only Archmage Ability or an infernal pact opens the way to Sorcery.'];
  }
  if (isPath(art) && !isArcanist(caster, world)) {
    return ['whent.path.common', phrase`The ${nameOf(art)} needs Archmage Ability, which ${person(caster)} lacks.`];
  }
  return undefined;
}

export function fuelObjection(art: string, source: Source, caster: Caster, world: World): Objection | undefined {
  if (source === 'arcane' && !isArcanist(caster, world)) {
    return ['whent.draw.arcane-access', phrase`Without Archmage Ability, ${person(caster)} draws no Arcane power.`];
  }
  if (source === 'divine' && !hasDivineGrant(caster)) {
    return [
      'whent.draw.divine',
      phrase`Nobody grants ${person(caster)} Divine power.`,
      "Enter a god's service, or make a pact.",
    ];
  }
  if (art === 'sorcery') {
    if (source === 'arcane' || (source === 'divine' && caster.pact)) return undefined;
    if (caster.pact) return ['whent.draw.fuel', "Sorcery runs on the pact's Divine power, or on Arcane power."];
    return ['whent.sorcery.access', 'Without a pact, Sorcery runs on Arcane power only.'];
  }
  if (isDivineArt(art) || art === 'witchcraft') {
    return source === 'divine' ? undefined : ['whent.draw.fuel', `${nameOf(art)} runs on Divine power only.`];
  }
  if (source === 'mundane' && isPath(art)) {
    return ['whent.draw.fuel', `Mundane power is too weak for the ${nameOf(art)}.`, 'Draw Arcane or Divine power.'];
  }
  const religion = source === 'divine' ? religionCalled(caster.religion, world) : undefined;
  if (religion?.fuels && !religion.fuels.includes(art)) {
    return ['whent.draw.fuel', phrase`${god(religion)} does not fuel ${nameOf(art)}.`, 'Draw on another source.'];
  }
  return undefined;
}

export function warnOfJealousGod(source: Source, { religion }: Caster, desk: Desk): void {
  if (source === 'divine' || !religion || religionCalled(religion, desk).toleratesOtherDrawing) return;
  desk.note('whent.draw.divine', phrase`${patronName(religion, desk)} frowns on drawing any power but its own.`, {
    tone: 'warning',
  });
}

/** The sources that can fuel an art for this caster. If they draw on none, the one that they would need. */
export function sourcesFor(art: string, caster: Caster, world: World): Source[] {
  const allowed = (source: Source) => !fuelObjection(art, source, caster, world);
  const drawn = SOURCES.filter((source) => caster.drawing[source] > 0 && allowed(source));
  if (drawn.length > 0) return drawn;
  return [
    (['mundane', 'arcane'] as const).find(allowed) ??
      (isPath(art) && caster.drawing.divine === 0 ? 'arcane' : 'divine'),
  ];
}

function artsThatForm({ art }: Spell, caster: Caster, world: World): readonly string[] {
  if (art === 'naturalism') return [art, 'prime'];
  if (art === UNFOCUSED) return PATHS;
  if (!isDivineArt(art) || !isOwnGodsArt(art, caster, world)) return [art];
  const own = caster.forming.map((each) => each.art).filter((each) => isOwnGodsArt(each, caster, world));
  return [art, ...own];
}

/** The caster's arts that can form a spell. If they are trained in none, the one that they would need. */
export function artsFor(spell: Spell, caster: Caster, world: World): string[] {
  const arts = [...new Set(artsThatForm(spell, caster, world))];
  const trained = arts.filter((art) => ranksIn(caster, art) > 0);
  const open = trained.length > 1 ? trained.filter((art) => !artObjection(art, caster, world)) : [];
  if (open.length > 0) return open;
  return trained.length > 0 ? trained : arts.slice(0, 1);
}

/** Every way to cast with these arts, the highest level first. */
function waysToCast(arts: readonly string[], scope: Scope): CastingLevel[] {
  return arts
    .flatMap((art) => sourcesFor(art, scope.caster, scope.world).map((source) => castingLevel(art, source, scope)))
    .sort((a, b) => b.ecl - a.ecl);
}

export function bestLevel(arts: readonly string[], scope: Scope): CastingLevel {
  const [best] = waysToCast(arts, scope);
  if (!best) throw new RangeError('A casting level needs an art.');
  return best;
}
