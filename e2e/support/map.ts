import type { Page } from '@playwright/test';
import { expect } from './index.ts';

/** Works the map on a page by its own coordinates. */
export function mapOn(page: Page) {
  const pixelOf = (point: number[]) =>
    page.locator('[data-part=map-pieces]').evaluate((svg: SVGSVGElement, [x, y]) => {
      const pixel = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM() ?? undefined);
      return { x: pixel.x, y: pixel.y };
    }, point);
  async function hover(point: number[]) {
    const { x, y } = await pixelOf(point);
    await page.mouse.move(x, y, { steps: 3 });
  }
  return {
    pixelOf,
    hover,
    surface: page.getByRole('application', { name: 'Battle map' }),
    async click(...points: number[][]) {
      for (const point of points) {
        const { x, y } = await pixelOf(point);
        await page.mouse.click(x, y);
      }
    },
    /** `whileHeld` runs before the button is let go. */
    async drag(from: number[], to: number[], whileHeld?: () => Promise<void>) {
      await hover(from);
      await page.mouse.down();
      await hover(to);
      await whileHeld?.();
      await page.mouse.up();
    },
    expectListed: (heading: string, names: string[]) =>
      expect(page.getByRole('list', { name: heading }).locator('[data-part=map-cover-name]')).toHaveText(names),
    /** Whether a point is in the shadow as the browser draws it. */
    inShadow: (point: number[]) =>
      page
        .locator('[data-part=map-visible]')
        .evaluate((path: SVGPathElement, [x, y]) => !path.isPointInFill({ x, y }), point),
  };
}
