/** What the starter pack summons, and the shapes that it lends. The text has no creatures, so these are ours. */
export const BESTIARY = [
  { name: 'Wolf', hitPoints: 11, rangedDefence: 13, saves: { fortitude: 3, reflex: 3 }, traits: ['animal'] },
  { name: 'Bear', hitPoints: 34, rangedDefence: 11, saves: { fortitude: 6, reflex: 1 }, traits: ['animal'] },
  { name: 'Hawk', hitPoints: 2, rangedDefence: 16, saves: { reflex: 5 }, traits: ['animal', 'flying'] },
  {
    name: 'Hound of smoke',
    hitPoints: 12,
    rangedDefence: 14,
    saves: { fortitude: 1, reflex: 4 },
    traits: ['construct', 'mindless', 'immune-fire'],
  },
];
