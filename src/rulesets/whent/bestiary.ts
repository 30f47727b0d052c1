// What the starter patterns summon. Like the patterns, these are original.
export const BESTIARY = [
  { name: 'Skeleton', level: 1, hits: 25, traits: ['undead', 'immune-asleep', 'immune-stunned'] },
  {
    name: 'Wooden Figure',
    level: 5,
    hits: 70,
    armourType: 11,
    traits: ['construct', 'immune-asleep', 'immune-stunned'],
  },
  { name: 'Cinder Hound', level: 5, hits: 60, armourType: 3, defensiveBonus: 30, traits: ['animal', 'immune-fire'] },
  { name: 'Named Demon', level: 10, hits: 120, armourType: 4, defensiveBonus: 40, traits: ['daemon'] },
];
