// Original patterns: at least two for every art and path, which between them use each kind of limit and tag.

const PER_ROUND = { duration: '1 round/level' };
const PER_MINUTE = { duration: '1 min/level' };
const PER_HOUR = { duration: '1 hour/level' };
const ONE = { targets: 1 };
const TOUCH = { range: 'touch', ...ONE };
const NEAR = { range: '10 ft/level' };
const SELF = { selfOnly: true };

const BOLT = { type: 'DE', ...ONE };
const does = (...steps: readonly object[]) => ({ steps });
const gives = (condition: string) => does({ step: 'effect', conditions: [condition] });
const ends = (condition: string) => ({ step: 'remove', conditions: [condition] });
const alsoEnds = (condition: string) => ({ ...ends(condition), only: [condition] });
const repels = { step: 'effect', conditions: ['repelled'] };
const wards = (inside: object) => does({ step: 'area', inside: [inside] });
const summons = (creature: string) => does({ step: 'summon', creatures: [creature] });

type Entry = readonly [name: string, level: number, description: string, details?: Readonly<Record<string, unknown>>];

const PATTERNS: Readonly<Record<string, readonly Entry[]>> = {
  alchemy: [
    [
      'Featherweight Iron',
      3,
      'A piece of metal weighs no more than pine.',
      { ...TOUCH, ...PER_HOUR, crafts: ['metal-crafts'] },
    ],
    [
      'Spitfire Flask',
      6,
      'A flask of salts bursts where it lands.',
      { type: 'E', tags: ['energy'], crafts: ['chemistry'] },
    ],
    [
      'Wake the Carving',
      12,
      'A wooden figure walks and obeys.',
      { ...PER_HOUR, crafts: ['sculpting', 'wood-working'], ...summons('Wooden Figure') },
    ],
  ],
  apotropaism: [
    [
      'Salt over the Shoulder',
      1,
      'Ill will finds it harder to take hold.',
      { type: 'P', ...TOUCH, ...PER_MINUTE, grants: { resistance: 10 } },
    ],
    [
      'Iron on the Lintel',
      5,
      'Evil things shy from a doorway.',
      {
        type: 'P',
        duration: '1 day/level',
        requires: { 'metal-crafts': 2 },
        ...wards({ ...repels, only: ['evil', 'undead', 'daemon'] }),
      },
    ],
  ],
  astrology: [
    ['Hour of Fortune', 2, 'Names the luckiest hour of the coming day.', { type: 'I' }],
    [
      'Borrowed Star',
      6,
      'A kindly planet leans on all that the target does.',
      { ...TOUCH, ...PER_ROUND, grants: { actions: 5 } },
    ],
    [
      'Chart of a Life',
      12,
      'Lays out the turning points still ahead of one person.',
      { type: 'I', tags: ['star-chart'] },
    ],
  ],
  conjuration: [
    ['Fetch the Marked Thing', 3, 'A small thing that the caster has marked arrives in the circle.'],
    [
      'Call a Cinder Hound',
      9,
      'A hound comes from the plane of Fire, and serves.',
      { ...PER_MINUTE, plane: 'fire', ...summons('Cinder Hound') },
    ],
  ],
  divination: [
    ['Dowse', 1, 'Points to the nearest fresh water.', { type: 'I', range: '100 ft/level', duration: 'concentration' }],
    ['Plain Reading', 4, 'A foreign page gives up its sense.', { type: 'I', ...PER_MINUTE }],
    ['What the Room Saw', 8, 'Shows the last hour in one room.', { type: 'I' }],
  ],
  divine: [
    ['Small Blessing', 1, 'The god steadies a hand.', { ...TOUCH, ...PER_MINUTE, grants: { actions: 5 } }],
    ['Lance of Noon', 7, 'A ray of hot light strikes one foe.', { ...BOLT, range: '100 ft' }],
  ],
  exorcism: [
    [
      'Unwelcome Guest',
      4,
      'A spirit is put out of the body that it has taken.',
      { type: 'F', ...TOUCH, skill: 'spirit-lore', ...ONE, ...does(ends('possessed')) },
    ],
    [
      'Bell and Ash',
      9,
      'A demon is driven from a place.',
      {
        type: 'F',
        skill: 'demon-devil-lore',
        crafts: ['calligraphy'],
        ...ONE,
        ...does({ step: 'remove', what: 'creature', fate: 'banished', only: ['daemon', 'demon'] }),
      },
    ],
  ],
  'fortune-telling': [
    ['Three Cards', 2, "Shows a person's chief hope and fear.", { type: 'I', skill: 'divination-lore-cards' }],
    ['The Road Ahead', 7, "Gives the omens for a person's next journey.", { type: 'I' }],
  ],
  healing: [
    ['Mend Flesh I', 1, "Closes the caster's own cuts.", { series: 'Mend Flesh', heals: 'd10' }],
    ['Mend Flesh III', 5, "Closes the caster's own deep wounds.", { series: 'Mend Flesh', heals: '3d10' }],
    ['Take the Hurt', 3, "Another's hits pass to the caster.", { range: 'touch', tags: ['wound-transfer'] }],
    ['Shake It Off', 4, 'The caster shrugs off a stun.', { instantaneous: true, ...does(ends('stunned')) }],
    ['New Sinew', 12, "Regrows the caster's severed tendons.", { skill: 'surgery', ...does(ends('injured')) }],
  ],
  herbalism: [
    ['Bitter Poultice', 2, 'Common leaves draw the pain from a wound.', { ...TOUCH, heals: 'd10' }],
    ['Twice-Steeped', 6, 'One dose of a herb does the work of two.', { ...TOUCH, ...PER_HOUR }],
  ],
  'magic-crafting': [
    ['Keen Edge', 4, 'A blade will not dull.', { ...TOUCH, duration: '1 day/level', crafts: ['metal-crafts'] }],
    [
      'Pendant of Stillness',
      8,
      'Its wearer meditates more easily.',
      { duration: 'permanent', crafts: ['jewellery'], grants: { meditation: 10 } },
    ],
  ],
  mediumship: [
    ['One Knock for Yes', 2, 'A nearby spirit answers by rapping.', { type: 'I', ...PER_MINUTE }],
    [
      'Lend a Voice',
      8,
      'A willing spirit speaks through the caster.',
      { type: 'I', duration: 'concentration', ...does({ step: 'effect', on: 'caster', conditions: ['possessed'] }) },
    ],
  ],
  'self-control': [
    [
      'Still Water',
      1,
      'The mind settles.',
      { ...SELF, ...PER_MINUTE, free: true, tags: ['no-fetish'], grants: { meditation: 10 } },
    ],
    ['Ordered Shelves', 5, 'Memories come when called.', { ...SELF, ...PER_MINUTE, grants: { mnemonics: 20 } }],
  ],
  'body-control': [
    [
      'Long Breath',
      2,
      'The caster need not breathe.',
      { ...SELF, ...PER_MINUTE, ...does({ step: 'effect', traits: ['immune-drowning', 'immune-suffocation'] }) },
    ],
    [
      'Reed in the Wind',
      6,
      'The caster bends away from one blow.',
      {
        ...SELF,
        instantaneous: true,
        caps: ['tumbling'],
        ...does({ step: 'effect', modifiers: { defence: '?' }, duration: '1 round' }),
      },
    ],
  ],
  'mind-control': [
    [
      'Stray Thought',
      3,
      'The target loses the thread of what they were doing.',
      { type: 'F', ...NEAR, duration: '1 round', ...ONE, ...gives('no-casting') },
    ],
    [
      'It Was Your Idea',
      9,
      'Plants one suggestion.',
      { type: 'F', ...NEAR, ...PER_HOUR, caps: ['psychology'], ...ONE, ...gives('suggested') },
    ],
  ],
  anicca: [
    ['The Cup Is Full', 4, 'A small untruth about a thing becomes true.', { ...TOUCH, ...PER_MINUTE }],
    [
      'There Is No Wall',
      11,
      'The caster walks through stone.',
      { ...SELF, ...PER_ROUND, requires: { 'body-control': 10 } },
    ],
  ],
  naturalism: [
    ['Ask the Crow', 2, 'The caster talks with one kind of beast.', { type: 'I', ...PER_MINUTE, skill: 'fauna-lore' }],
    ['Ember Dart', 4, 'A fire at hand is flung at one foe.', { ...BOLT, range: '100 ft', tags: ['fire'] }],
    ['Bank of Earth', 5, 'The ground heaps itself into a wall.', { type: 'E', ...PER_MINUTE, tags: ['wall'] }],
    ['Coax the Rain', 6, 'Clouds that could rain, do.', { type: 'E', duration: '10 min/level', tags: ['weather'] }],
    [
      'Bonfire Leap',
      8,
      'A bonfire bursts among the foe.',
      { type: 'BE', range: '100 ft', area: '10 ft radius', tags: ['fire'] },
    ],
    ['Draw the Storm', 10, 'Lightning leaves a thundercloud for one foe.', { ...BOLT, tags: ['lightning', 'weather'] }],
  ],
  necromancy: [
    ['Last Words', 3, 'A corpse repeats what it last said.', { type: 'I', ...TOUCH, tags: ['spirits'] }],
    [
      'Bones, Get Up',
      6,
      'A skeleton stands and takes orders.',
      { ...PER_HOUR, tags: ['animating', 'material'], ...summons('Skeleton') },
    ],
    [
      'Chain the Shade',
      15,
      'Binds a dead soul to service.',
      {
        type: 'F',
        duration: 'permanent',
        tags: ['spirits', 'plane-access'],
        ...ONE,
        ...does({ step: 'effect', conditions: ['bound'], only: ['spirit', 'undead'] }),
      },
    ],
  ],
  physician: [
    ['Clean Stitch', 2, 'A dressed wound closes at once.', { ...TOUCH, heals: '2d10', ...does(alsoEnds('bleeding')) }],
    ['Break the Fever', 6, 'A sickness turns for the better.', { ...TOUCH, ...does(ends('diseased')) }],
    [
      'Knife of Mercy',
      11,
      'A torn organ is made whole.',
      { ...TOUCH, skill: 'surgery', heals: '5d10', ...does(alsoEnds('bleeding'), alsoEnds('injured')) },
    ],
  ],
  runist: [
    [
      'Watchword',
      2,
      'A written sign cries out when it is passed.',
      { ...PER_HOUR, skill: 'warding-lore', crafts: ['calligraphy'] },
    ],
    [
      'Stone That Says No',
      8,
      'A carved glyph throws back whoever crosses it.',
      {
        type: 'F',
        skill: 'glyph-lore',
        crafts: ['stone-carving'],
        duration: 'until it is defaced',
        ...wards({ step: 'test', test: 'resistance', only: ['others'], fail: [repels] }),
      },
    ],
  ],
  sorcery: [
    ['Brimstone Lash', 5, 'Fire from below strikes one foe.', { ...BOLT, range: '50 ft', tags: ['fire'] }],
    ['Call by Name', 10, 'A named demon must come.', { ...PER_MINUTE, tags: ['true-name'], ...summons('Named Demon') }],
  ],
  'spell-songs': [
    ['Marching Tune', 1, 'Those who hear it do not tire.', { duration: 'concentration', area: '50 ft radius' }],
    [
      'Lullaby I',
      2,
      'One listener falls asleep.',
      { type: 'F', series: 'Lullaby', range: '50 ft', ...PER_MINUTE, ...ONE, ...gives('asleep') },
    ],
    [
      'Lullaby V',
      7,
      'Up to five listeners fall asleep.',
      { type: 'F', series: 'Lullaby', range: '50 ft', ...PER_MINUTE, targets: 5, ...gives('asleep') },
    ],
    ['Heartening Air', 4, 'Friends take courage.', { ...PER_ROUND, grants: { resistance: 10 }, arcanistBonus: 10 }],
    [
      'Round for Two Voices',
      11,
      'The caster sings two songs at once.',
      { duration: 'concentration', ...does({ step: 'effect', on: 'caster', conditions: ['two-voices'] }) },
    ],
    ['Song That Stones Remember', 16, 'A ruin sings itself whole.', { tags: ['arcanist-only'], skill: 'singing' }],
  ],
  witchcraft: [
    ['Sour the Milk', 1, 'Food and drink spoil.', { range: '30 ft' }],
    [
      'Crooked Glance',
      3,
      'All that the target does goes a little wrong.',
      { type: 'F', ...NEAR, ...PER_MINUTE, ...ONE, grants: { actions: -10 } },
    ],
    [
      'Pins and Wax',
      9,
      'What is done to the doll is felt far away.',
      {
        type: 'F',
        range: '1 mile/level',
        duration: 'concentration',
        ...ONE,
        ...does(
          { step: 'effect', traits: ['pinned'], note: 'Feels what is done to the doll.' },
          { step: 'effect', on: 'caster', onUse: [{ step: 'harm', amount: '?', only: ['pinned'] }] },
        ),
      },
    ],
  ],
  elements: [
    ['Spear of Flame', 5, 'Fire from its own plane strikes one foe.', { ...BOLT, range: '100 ft', plane: 'fire' }],
    [
      'Standing Wave',
      7,
      'A wall of water rises from nowhere.',
      { type: 'E', ...PER_ROUND, plane: 'water', tags: ['wall'] },
    ],
    ['Noon Indoors', 3, 'Daylight fills a room.', { type: 'E', ...PER_MINUTE, plane: 'light' }],
    ['Forked Tongue', 9, 'Lightning bursts among the foe.', { type: 'BE', area: '10 ft radius', plane: 'lightning' }],
  ],
  infinite: [
    ['Elsewhere Scene', 3, 'A place shows as it is on another Prime.', { type: 'E', ...NEAR, ...PER_MINUTE }],
    ['Arrow That Was Loosed', 8, 'A shot from another Prime lands on this one.', { ...BOLT, range: '100 ft' }],
  ],
  life: [
    ['Green Again', 2, 'Life returns to bruised flesh.', { ...TOUCH, heals: '2d10' }],
    ['White Dart', 7, 'Raw life sears the undead.', { ...BOLT, range: '100 ft', hurtsOnly: ['undead'] }],
  ],
  prime: [
    [
      'Root and Branch',
      4,
      'Plants take hold of whoever stands among them.',
      {
        type: 'F',
        ...NEAR,
        ...PER_ROUND,
        skill: 'flora-lore',
        ...wards({ step: 'test', test: 'resistance', fail: [{ step: 'effect', conditions: ['held'] }] }),
      },
    ],
    ['Hail of Pebbles', 6, 'Stones from all over the world fall on one spot.', { type: 'BE', area: '10 ft radius' }],
  ],
  unlife: [
    [
      'Snuff',
      2,
      'Every light nearby goes out.',
      {
        type: 'E',
        ...PER_ROUND,
        area: '5 ft/level',
        ...does(
          { step: 'area', inside: [{ step: 'remove', spells: ['Noon Indoors'] }] },
          { step: 'note', on: 'caster', text: 'Every light nearby goes out.', duration: 'instant' },
        ),
      },
    ],
    [
      'Hollow Thought',
      8,
      'The target forgets why anything matters.',
      { type: 'F', ...NEAR, ...PER_ROUND, ...ONE, grants: { actions: -25 } },
    ],
  ],
  unfocused: [
    [
      'Taste the Weave',
      1,
      'Shows whether magic is near, and of which source.',
      { type: 'I', duration: 'concentration' },
    ],
    [
      'Unpick',
      6,
      'A spell that is running comes apart.',
      { type: 'F', ...NEAR, ...ONE, ...does({ step: 'remove', what: 'spell' }) },
    ],
  ],
};

function spellOf(art: string, [name, level, description, details = {}]: Entry) {
  const { type, heals, grants, steps, tags } = details;
  const byTag = Array.isArray(tags) && (tags.includes('energy') || tags.includes('wound-transfer'));
  const acts = type === 'DE' || type === 'BE' || byTag || (heals ?? grants ?? steps);
  // What has no numbers is told in the report, with a timer if it lasts.
  return { name, art, level, description, ...details, ...(!acts && does({ step: 'note', text: description })) };
}

export const PACK = Object.entries(PATTERNS).flatMap(([art, entries]) => entries.map((entry) => spellOf(art, entry)));
