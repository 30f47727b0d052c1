import { InputError } from '../../dice/index.ts';
import { type Action, defineAction } from '../../engine/action.ts';
import { field } from '../../engine/fields/index.ts';
import { idOf } from '../../engine/ids.ts';
import type { Creature } from '../../engine/records.ts';
import { person, phrase } from '../../engine/text.ts';
import { readAmount } from '../amounts.ts';
import { refuseIfBarred } from '../barriers.ts';
import type { Casting } from '../casting.ts';
import { applySteps } from '../interpreter.ts';
import { TARGET_MEASURES } from '../measures.ts';
import type { EffectRules } from '../rules.ts';
import { ORDINARY } from '../steps/harm.ts';
import { useOnHit } from '../uses.ts';
import { endOn } from '../wounding.ts';

const MISSILE = 'missile';

const choices = (labels: Readonly<Record<string, string>> = {}) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const weaponOf = (attacker: Creature | undefined) => attacker?.effects.findLast(({ weapon }) => weapon)?.weapon;

export function takeBlowAction(rules: EffectRules): Action {
  const { protections, locations } = rules.vocabulary;
  return defineAction({
    id: 'take-blow',
    title: 'Take a blow',
    summary: 'Deals damage that no spell rolled, through all that protects its victim, and ends what a wound ends.',
    group: 'casting',
    actsAs: 'who',
    fields: {
      who: field.creature('Who is hit'),
      from: field.optional(
        field.creature('By', { help: 'Their conjured weapon and their effects on damage then count.' }),
      ),
      damage: field.optional(
        field.text('Damage', { help: 'A number or dice, before toughness and armour: 7, or 1d10 + 3.' }),
      ),
      magical: field.toggle('It is magical', {
        default: ({ from }: { from?: Creature }) => weaponOf(from) !== undefined,
      }),
      ignores: field.list('It ignores', field.choice('Protection', choices(protections)), {
        advanced: true,
        shown: choices(protections).length > 0,
      }),
      location: field.optional(
        field.choice('Where', choices(locations), { advanced: true, shown: locations !== undefined }),
      ),
      tags: field.list('Of the kind', field.text('Kind', { suggestions: ['fire', 'missile', 'poison'] }), {
        advanced: true,
      }),
    },
    talliedIn: TARGET_MEASURES,
    plan({ who, from, damage = weaponOf(from)?.damage, magical, ignores, location, tags }, desk) {
      if (damage === undefined) throw new InputError('Give the damage, as a number or as dice.', ['damage']);
      const numbers = from ? rules.numbersOf(from, desk) : {};
      if (!readAmount(damage, numbers))
        throw new InputError(`"${damage}" is not damage. Write it like 7 or 1d10 + 3.`, ['damage']);
      if (from) refuseIfBarred(rules, from, [who], desk);
      const kinds = tags.map(idOf);
      const own = magical ? kinds : [ORDINARY, ...kinds, ...kinds.map((kind) => `${ORDINARY}-${kind}`)];
      const steps = [{ step: 'harm' as const, amount: damage, ignores, location, tags: own }];
      const marks = [{ body: who }];
      const casting: Casting = { name: ['The blow'], rule: 'core.blows', caster: from, numbers, marks, steps };
      // With nobody behind it, harm of some kind is a fire or a poison, and no weapon.
      const isWeapon = from !== undefined || kinds.every((kind) => kind === MISSILE);
      return { casting, who: who.name, magicWeapon: isWeapon && magical, melee: isWeapon && !kinds.includes(MISSILE) };
    },
    resolve({ casting, who, magicWeapon, melee }, table) {
      applySteps(rules, table, casting);
      table.unmeasured(() => {
        if (magicWeapon) endOn(table, who, 'magic-weapon', 'is broken by the magic weapon');
        if (melee) endOn(table, who, 'melee', 'ends with the blow');
        if (melee && casting.caster) useOnHit(rules, table, casting.caster.name, who);
      });
      return {};
    },
    headline: ({ who }) => phrase`${person(who)} takes a blow`,
  });
}
