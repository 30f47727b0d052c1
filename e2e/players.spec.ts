import type { Route } from '@playwright/test';
import { expect, expectAccessible, test } from './support/index.ts';
import { bid, dock, invite, tab } from './support/phone.ts';

const wizard = { careers: { wizard: 2 }, powerLevel: 30, profile: { wp: 50 }, spells: ['Slumber'] };
const DUEL = {
  ruleset: 'wfrp1e',
  title: 'Duel',
  spells: [{ name: 'Slumber', type: 'battle', level: 1, cost: 2, test: true }],
  casters: [
    { name: 'Ada', ...wizard },
    { name: 'Odo', ...wizard },
    { name: 'Lurker', side: 'foe', hidden: true, ...wizard },
  ],
};

test('a GM and two phones: a secret bid, a dropped connection and a revoked link', async ({ app, page, join }) => {
  await app.api('/restore', DUEL);
  await page.goto(app.link('/c/duel/share'));
  const ada = await join(await invite(page, 'Sam', 'Ada'));
  const odo = await join(await invite(page, 'Kim', 'Odo'));
  await expect(page.getByText('Connected', { exact: true })).toHaveCount(2);
  await expectAccessible(page);

  await ada.getByRole('button', { name: /^Slumber/ }).click();
  await ada.locator('label', { hasText: /^Odo$/ }).first().click();
  await expect(ada.getByText(/only what you know/)).toBeVisible();
  await expect(ada.getByText('Lurker')).toHaveCount(0);
  await expectAccessible(ada);
  await ada.getByRole('button', { name: 'Enter dice' }).click();
  await bid(ada, '7');
  await expect(dock(ada)).toContainText('Waiting for Odo');
  await expect(dock(odo)).toContainText('How much does Odo spend to resist');
  await expect(dock(odo)).not.toContainText(/7|35/);
  await expectAccessible(odo);

  // The question outlives a reload, and a restart of the server.
  await odo.reload();
  await expect(dock(odo)).toContainText('How much does Odo spend to resist');
  await app.restart(() => expect(odo.getByText(/connection is lost/)).toBeVisible());
  await expect(odo.getByText(/connection is lost/)).toBeHidden();
  await bid(odo, '2');
  await dock(odo).getByLabel('Type the face').fill('26');
  await dock(odo).getByRole('button', { name: 'Enter', exact: true }).click();
  // Will Power 50, less 7 points at 5 each, and 10 back for the 2 that resist.
  for (const phone of [ada, odo]) await expect(dock(phone)).toContainText('25 or less');
  await expect(ada.getByRole('region', { name: 'Ada' })).toContainText('21/30');
  await expect(odo.getByRole('region', { name: 'Odo' })).toContainText('28/30');
  await expect(dock(odo).getByRole('button', { name: 'Undo' })).toHaveCount(0);

  await odo.context().setOffline(true);
  await expect(odo.getByText(/connection is lost/)).toBeVisible();
  await dock(ada).getByRole('button', { name: 'Undo' }).click();
  await expect(ada.getByRole('region', { name: 'Ada' })).toContainText('30/30');
  await odo.context().setOffline(false);
  await expect(odo.getByRole('region', { name: 'Odo' })).toContainText('30/30');

  for (const name of ['Sheet', 'Party', 'Log']) {
    await tab(odo, name);
    await expectAccessible(odo);
    await expect(odo.getByText('Lurker')).toHaveCount(0);
  }
  await page.getByRole('button', { name: 'Revoke: Kim' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(odo.getByText(/was revoked/)).toBeVisible();
});

test('a command whose reply is lost applies once, however it is lost and sent again', async ({ app, join }) => {
  await app.api('/restore', DUEL);
  const { urls } = await app.api('/campaigns/duel/links', { role: 'player', name: 'Sam', creatures: ['Ada'] });
  const ada = await join(urls[0]);
  const roll = ada.getByRole('button', { name: 'Roll', exact: true });
  const losses = [
    (route: Route) => route.abort(),
    (route: Route) => route.fulfill({ contentType: 'application/json', body: '{"status":"do' }),
    (route: Route) => route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' }),
    (route: Route) => route.abort(),
  ];
  await ada.route('**/events', (route) => route.abort());
  await ada.route('**/commands', async (route) => {
    const response = await route.fetch();
    await (losses.shift()?.(route) ?? route.fulfill({ response }));
  });
  await ada.reload();
  await ada.getByRole('button', { name: /^Slumber/ }).click();
  await roll.click();
  await expect(ada.getByText(/does not answer/)).toBeVisible();
  expect(losses).toEqual([]);
  await roll.click();
  await expect(ada.getByRole('region', { name: 'Ada' })).toContainText('28/30');
  expect((await app.api('/campaigns/duel/log')).entries).toHaveLength(1);
});

test('the television shows the map, the clock and the log, and a fighter gets a phone too', async ({ app, join }) => {
  const campaign = '/campaigns/wfrp2e-sample';
  const { creatures, clock } = await app.api(`${campaign}/table`);
  const hidden = creatures.find((each) => each.hidden).name;
  const fighter = creatures.find(({ kind, side }) => kind === 'figure' && side === 'party').name;
  const linkTo = async (body: object) => (await app.api(`${campaign}/links`, body)).urls[0];
  const wide = { viewport: { width: 1920, height: 1080 }, colorScheme: 'dark' };
  const television = await join(await linkTo({ role: 'display', name: 'Television' }), wide);
  const phone = await join(await linkTo({ role: 'player', name: 'Kim', creatures: [fighter] }));

  await expect(television.getByRole('list', { name: 'On the map' })).toContainText(fighter);
  await app.api(`${campaign}/commands`, { type: 'act', action: 'next-round' });
  await expect(television.getByRole('banner')).toContainText(`Round ${clock.round + 1}`);
  await expect(television.getByRole('article', { name: `Round ${clock.round + 1}` })).toBeVisible();
  await expect(television.getByText(hidden)).toHaveCount(0);
  await expectAccessible(television);

  await expect(phone.getByRole('navigation').getByRole('button')).toHaveText(['Sheet', 'Party', 'Map', 'Log']);
  await tab(phone, 'Map');
  await expectAccessible(phone);
  await expect(phone.getByText(hidden)).toHaveCount(0);
});
