import type { Entries } from './entries.ts';

export const POWER_RULES: Entries = {
  'whent.draw.skills': [
    'The three Drawing skills',
    "They replace Power Point Development. Divine uses a race's Channeling progression, Mundane its Mentalism and Arcane its Essence.",
    "The text does not give Whent's own races, so the GM adds them.",
  ],
  'whent.draw.pool': [
    'One total, three sources',
    'Each spell draws on one source. The pools are not added: the largest is the total.',
    'A source can give the lesser of what is left in it and what is left of the total. Recovery goes by the total, and the player says which source fills first.',
  ],
  'whent.draw.fuel': [
    'What each source can fuel',
    'Mundane power fuels no path and no Divine art. Divine power fuels whatever the god allows. A spell detects as its source.',
    'Arcane power fuels mundane arts too. Divine arts and Witchcraft need Divine power.',
  ],
  'whent.draw.divine': [
    'Divine Drawing',
    'It uses Empathy, Presence and piety, and must be granted by a god or a pact. Its ranks cannot pass the Religion skill, and gods resent any other Drawing.',
    'A religion may change the ceiling, add caps and strictures, or tolerate other Drawing. A sheet whose religion is unknown, or that has Divine gifts and names no giver, draws on the usual terms and is marked. Whoever has left their god draws nothing.',
  ],
  'whent.draw.mundane': [
    'Mundane Drawing',
    'It uses Empathy, Presence and Self Discipline, is open to all, and is limited by Meditation.',
    'Meditation caps the casting level. With meditationCeiling it limits the ranks as well.',
  ],
  'whent.draw.arcane': [
    'Arcane Drawing',
    'It uses Intuition, Presence and Self Discipline, and is limited by Meditation. Its ranks cannot pass Plane Lore plus the Intuition bonus.',
    'The highest Plane Lore counts.',
  ],
  'whent.draw.arcane-access': [
    'Becoming an arcanist',
    'Arcane Drawing needs Archmage Ability and a teacher, and no new character has it.',
    'Elder races have the talent by birth. Half-elves must buy it.',
  ],
  'whent.piety': [
    'Piety',
    'Standing with the god, good or bad, is added to Divine power points. They cannot fall below 0.',
    'Piety counts once, and only with a rank of Divine Drawing. It belongs to one god or patron, and waits for a priest who leaves and returns.',
  ],
  'whent.piety.favour': [
    'Divine favour',
    'The very pious may have their Divine power multiplied, and a bonus to cast with it.',
    'The GM sets both. Piety is added after multiplying.',
  ],
  'whent.pact': [
    'Pacts',
    'Service and a shard of the soul buy Divine Drawing from a dark power. Breaking faith may cost power, life or soul.',
    'A pact waives the Religion ceiling unless its terms keep it. A god who holds the pact may also invest the caster as a priest. For a priest of another god, the pact fuels only Witchcraft and Sorcery, and breaking it leaves the gifts of that god.',
  ],
  'whent.cleric.mastery': [
    'Priests and Spell Mastery',
    'A priest cannot develop Spell Mastery, but may pray for a variation of a spell, which then needs no roll.',
    'This is anyone who draws on a god. The GM grants each variation, and says what it changes.',
  ],
};
