import type { Page } from '@playwright/test';

/** Where a player's phone asks for dice and answers. */
export const dock = (phone: Page) => phone.getByRole('region', { name: 'For you' });

export const tab = (phone: Page, name: string) => phone.getByRole('navigation').getByRole('button', { name }).click();

/** Makes a link on the GM's Players screen. */
export async function invite(gm: Page, name: string, caster: string) {
  await gm.getByText(caster, { exact: true }).click();
  await gm.getByLabel("Player's name").fill(name);
  await gm.getByRole('button', { name: 'Make the link' }).click();
  const link = await gm.getByRole('dialog', { name }).getByRole('textbox', { name: 'Link' }).inputValue();
  await gm.getByRole('button', { name: 'Done' }).click();
  return link;
}

export async function bid(phone: Page, points: string) {
  await dock(phone)
    .getByLabel(/^Secret bid/)
    .fill(points);
  await dock(phone).getByRole('button', { name: 'Answer' }).click();
}
