// A Whent ball on three targets, with made-up tables of the size of the printed ones.
const SEVERITIES = ['A', 'B', 'C', 'D', 'E'];
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

function cell(row: number, armourType: number): string {
  const hits = row - Math.floor(armourType / 4);
  return hits <= 0 ? '-' : `${hits}${SEVERITIES[Math.min(4, Math.floor((hits - 3) / 4))] ?? ''}`;
}

const ballAttacks = upTo(25).map((row) => ({
  from: 5 + 4 * row,
  ...Object.fromEntries(upTo(20).map((type) => [`at${type + 1}`, cell(row, type + 1)])),
}));

const criticals = SEVERITIES.flatMap((severity, grade) =>
  upTo(20).map((row) => ({
    severity,
    from: 1 + 5 * row,
    hits: row + 2 * grade,
    stun: Math.floor((row + grade) / 5),
    bleeding: row % 3 === 2 ? 1 + grade : 0,
    penalty: row > 10 ? -5 * (row - 10) : 0,
    dead: row + grade > 20,
  })),
);

export const BALL_SCENE = {
  ruleset: 'whent',
  tables: { ballAttacks, criticals },
  spells: [{ name: 'Ball', art: 'sorcery', level: 8, type: 'BE' }],
  casters: [
    {
      name: 'Ada',
      pact: { patron: 'Old Soot' },
      drawing: { divine: 20 },
      forming: [{ art: 'sorcery', ranks: 20 }],
      spells: ['Ball'],
    },
  ],
  figures: [
    { name: 'Imp', hits: 25 },
    { name: 'Orc', hits: 40, armourType: 10, defensiveBonus: 15 },
    { name: 'Knight', hits: 70, armourType: 18, defensiveBonus: 10 },
  ],
};

export const BALL = { action: 'cast', input: { caster: 'Ada', spell: 'Ball', targets: ['Imp', 'Orc', 'Knight'] } };
