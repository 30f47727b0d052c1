import type { OpenAPIHono, RouteConfig } from '@hono/zod-openapi';
import type { Env } from 'hono';
import * as z from 'zod';
import { STATUS_OF } from './errors.ts';
import type { Access, Route } from './route.ts';

const CALLERS: Record<Access, string> = {
  gm: 'Only the GM may call it.',
  players: 'The GM and players may call it. A player gets only what they know.',
  everyone: 'The GM, players and displays may call it. Each gets only what they know.',
};

const errorSchema = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(STATUS_OF)),
      message: z.string(),
      reason: z.string().optional(),
      place: z.array(z.union([z.string(), z.int()])).optional(),
    }),
  })
  .meta({ id: 'ApiError' });

const BYTES = { type: 'string', format: 'binary' } as const;
const json = (schema: z.ZodType) => ({ 'application/json': { schema } });

function described({ at, access, summary, reply, replyType, body, upload, query }: Route): RouteConfig {
  const [method = '', path = ''] = at.split(' ');
  const names = [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => name);
  const content = body ? json(body) : upload && Object.fromEntries(upload.map((type) => [type, { schema: BYTES }]));
  return {
    method: method.toLowerCase() as RouteConfig['method'],
    path: path.replace(/:(\w+)/g, '{$1}'),
    summary,
    description: CALLERS[access],
    security: [{ key: [] }],
    request: {
      params: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
      query,
      body: content && { content },
    },
    responses: {
      200: { description: reply, content: replyType ? { [replyType]: { schema: BYTES } } : json(z.looseObject({})) },
      default: { description: 'The request was turned away, and nothing has changed.', content: json(errorSchema) },
    },
  };
}

/** Serves the API's description, which needs no key. */
export function describeApi<E extends Env>(app: OpenAPIHono<E>, routes: readonly Route[], version: string): void {
  const scheme = { type: 'http', scheme: 'bearer', description: 'What follows `#key=` in your link.' } as const;
  app.openAPIRegistry.registerComponent('securitySchemes', 'key', scheme);
  for (const route of routes) app.openAPIRegistry.registerPath(described(route));
  let document: object | undefined;
  app.get('/api/openapi.json', (context) => {
    document ??= app.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Spellwright', version } });
    return context.json(document);
  });
}
