import { expect, type Locator, type Page } from '@playwright/test';
import { isOnSite, overhearReply } from './site.ts';

/** The Table screen, in the words that a GM would use. */
export function tableOn(page: Page) {
  const region = (name: string | RegExp) => page.getByRole('region', { name, exact: true });
  const button = (name: string | RegExp, within: Page | Locator = page) =>
    within.getByRole('button', { name, exact: true });
  const waiting = region(/^Waiting: /);
  const dialog = page.getByRole('dialog');
  const latest = region('Latest').getByRole('article').first();

  /** Presses something that sends a command, and gives back the server's reply. */
  async function send(press: () => Promise<void>) {
    if (isOnSite(page)) return overhearReply(page, press);
    const [response] = await Promise.all([page.waitForResponse(/\/commands(\?|$)/), press()]);
    return response.json();
  }

  /** Does an action to its end: the app rolls any dice, and each question gets its usual answer. */
  async function finish(press: () => Promise<void>) {
    let reply = await send(press);
    while (reply.status === 'needs') {
      const { need, step } = reply.waiting;
      const panel = waiting.and(page.locator(`[data-step="${step}"]`));
      if (need.id === 'hits') await panel.getByLabel('Hits', { exact: true }).fill('5');
      const next =
        need.kind === 'dice' ? button('Roll the rest for me', panel) : panel.locator('[data-variant=primary]');
      reply = await send(() => next.and(page.locator(':not([data-busy])')).click());
    }
    expect(reply.status, reply.headline ?? reply.error?.message).toBe('done');
    await expect(waiting).toHaveCount(0);
    return reply;
  }

  return {
    region,
    button,
    waiting,
    dialog,
    latest,
    send,
    finish,
    clock: region('Clock').getByRole('status'),
    odds: region('Odds').getByRole('button').first(),
    /** A caster's or figure's meter, whose text is like `Wounds 3/6`. */
    meter: (who: string, label: string) =>
      region(/^(Casters|Figures)$/)
        .getByRole('listitem')
        .filter({ has: page.getByText(who, { exact: true }) })
        .getByRole('button', { name: new RegExp(`^${label} `) }),
    submit: () => finish(() => dialog.locator('[type=submit]').click()),
    async pick(caster: string, spell: string, ...targets: string[]) {
      await button(new RegExp(`^${caster} `), region('Casters')).click();
      await button(new RegExp(`^${spell} (?!again)`), region('Cast'))
        .first()
        .click();
      for (const target of targets)
        await region('Cast').getByRole('group', { name: 'Targets' }).getByLabel(target, { exact: true }).check();
    },
    async typeDice(faces: string) {
      await waiting.getByLabel(/^Type the face/).fill(faces);
      return send(() => page.keyboard.press('Enter'));
    },
    async choose(menu: string, item: string | RegExp) {
      await button(menu).click();
      await page.getByRole('menuitem', { name: item }).click();
    },
  };
}
