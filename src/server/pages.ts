import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono } from 'hono';
import { compress } from 'hono/compress';

const NOT_BUILT = 'The web app has not been built. Run "npm run build", then start Spellwright again.';

/** The files of a built app. They hold no data, so they need no key. */
export function serveFiles(app: Hono, folder: string): void {
  if (!existsSync(join(folder, 'index.html'))) {
    app.get('*', (context) => context.text(NOT_BUILT, 503));
    return;
  }
  app.get('*', compress(), async (context, next) => {
    await next();
    // Built files are named after their content.
    const lasting = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
  });
  app.get('*', serveStatic({ root: folder }));
}

/** The server's app. Any path that is not a file is one of its screens. */
export function servePages(app: Hono, folder: string): void {
  serveFiles(app, folder);
  app.get('/assets/*', (context) => context.text('There is no such file.', 404));
  app.get('*', async (context) => context.html(await readFile(join(folder, 'index.html'), 'utf8')));
}
