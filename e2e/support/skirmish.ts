import type { App } from './server.ts';

const caster = { magic: 2, wounds: 10, spells: ['Magic Dart'] };

const SCENE = {
  ruleset: 'wfrp2e',
  title: 'Skirmish',
  clock: { seconds: 0, round: 1 },
  spells: [{ name: 'Black Tide', castingNumber: 9, notes: 'Drowns the mill' }],
  casters: [
    { name: 'Ada', ...caster, notes: 'Is the heir' },
    { name: 'Odo', ...caster },
  ],
  figures: [
    { name: 'Orc', wounds: 12, profile: { t: 30 } },
    { name: 'Lurker', hidden: true },
  ],
};

export const SKIRMISH = '/campaigns/skirmish';

/** A fight in its first round. Magic Dart needs 6 and does d10 + 3. Gives the link of Ada's player. */
export async function skirmish(app: App): Promise<string> {
  await app.api('/restore', SCENE);
  const { urls } = await app.api(`${SKIRMISH}/links`, { role: 'player', name: 'Sam', creatures: ['Ada'] });
  return urls[0];
}

export const act = (app: App, action: string, input: object) =>
  app.api(`${SKIRMISH}/commands`, { type: 'act', action, input });
