import type { Calendar } from '../engine/index.ts';

const month = (name: string, days = 33) => ({ name, days });
const feast = (name: string) => ({ name, days: 1, feast: true });

/** The calendar of both editions of WFRP, compiled by a model from fans' pages. It makes 1 Nachexen 2512 a Wellentag. */
export const IMPERIAL_CALENDAR: Calendar = {
  months: [
    feast('Hexenstag'),
    month('Nachexen', 32),
    month('Jahrdrung'),
    feast('Mitterfruhl'),
    month('Pflugzeit'),
    month('Sigmarzeit'),
    month('Sommerzeit'),
    feast('Sonnstill'),
    month('Vorgeheim'),
    feast('Geheimnistag'),
    month('Nachgeheim', 32),
    month('Erntezeit'),
    feast('Mittherbst'),
    month('Brauzeit'),
    month('Kaldezeit'),
    month('Ulriczeit'),
    feast('Mondstille'),
    month('Vorhexen'),
  ],
  weekdays: ['Wellentag', 'Aubentag', 'Marktag', 'Backertag', 'Bezahltag', 'Konistag', 'Angestag', 'Festag'],
  moons: [
    { name: 'Mannslieb', cycleDays: 25 },
    { name: 'Morrslieb', fullOn: ['Hexenstag', 'Geheimnistag'] },
  ],
  year: 2522,
};
