import { expect, test } from 'vitest';
import wizards from '../../src/rulesets/wizards/index.ts';
import { expectSameWhenRenamed } from '../support/renamed-twin.ts';

const marit = { caster: 'Marit Holloway' };
const ram = { ...marit, spell: 'Battering Ram', targets: ['Millrace troll'] };

test('core.names: renaming every record of the sample changes no number', () =>
  expectSameWhenRenamed(wizards, [
    { odds: 'cast', ...ram },
    { do: 'cast', ...ram, rolled: [14, 5, 3, 4] },
    { do: 'cast', ...marit, spell: 'Marsh Lamp', from: 'focus', keepUp: true },
    { do: 'relearn', ...marit, spell: 'Porter' },
    { do: 'download-spell', ...marit, spell: 'Jolt' },
    { do: 'pass-time', days: 5 },
    { odds: 'learn', caster: 'Pell', spell: 'Marsh Lamp', teacher: 'Marit Holloway', override: 'For the test' },
  ]));

test('core.names: a project of format 1 gets the spells in its name as parts', () => {
  const task = { kind: 'fill', clears: false, spells: [{ name: 'Glow', at: 0 }] };
  const [project] = wizards.fromFormat1('caster', { projects: [{ name: 'Add to the staff (Glow)', task }] }).projects;
  expect(project.nameParts).toEqual(['Add to the staff', ' (', { of: 'spell', name: 'Glow' }, ')']);
});
