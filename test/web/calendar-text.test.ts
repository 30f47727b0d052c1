import { expect, test } from 'vitest';
import { IMPERIAL_CALENDAR } from '../../src/rulesets/imperial-calendar.ts';
import { calendarFrom, textOf } from '../../src/web/prepare/calendar-text.ts';

test('a calendar is read as a GM would type it', () => {
  const months = 'Deep Winter, 30\n\nThaw 31 days\nMidsummer, feast\nYule, 5, Feast';
  expect(calendarFrom({ months, weekdays: 'One, Two\nThree', moons: 'Pale Lady 28\nRover, Yule' })).toEqual({
    months: [
      { name: 'Deep Winter', days: 30 },
      { name: 'Thaw', days: 31 },
      { name: 'Midsummer', days: 1, feast: true },
      { name: 'Yule', days: 5, feast: true },
    ],
    weekdays: ['One', 'Two', 'Three'],
    moons: [
      { name: 'Pale Lady', cycleDays: 28 },
      { name: 'Rover', fullOn: ['Yule'] },
    ],
  });
  expect(() => calendarFrom({ months: 'Thaw', weekdays: '', moons: '' })).toThrow('Thaw');
});

test('saving the form unchanged leaves the calendar as it was', () => {
  expect({ ...calendarFrom(textOf(IMPERIAL_CALENDAR)), year: IMPERIAL_CALENDAR.year }).toEqual(IMPERIAL_CALENDAR);
});
