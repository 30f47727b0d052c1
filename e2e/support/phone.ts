import type { Page } from '@playwright/test';

/** Where a player's phone asks for dice and answers. */
export const dock = (phone: Page) => phone.getByRole('region', { name: 'For you' });

export const tab = (phone: Page, name: string) => phone.getByRole('navigation').getByRole('button', { name }).click();
