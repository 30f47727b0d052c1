import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { InputError } from '../dice/index.ts';
import { nameSchema } from '../engine/parse.ts';
import { FileError, onFile } from '../storage/index.ts';
import type { Me, NewLink } from './api-types.ts';
import { LIMITS } from './limits.ts';

export const newLinkSchema = z.discriminatedUnion('role', [
  z.strictObject({
    role: z.literal('player'),
    name: nameSchema,
    creatures: z.array(nameSchema).min(1, 'Give the player at least one caster or figure.').max(50),
  }),
  z.strictObject({ role: z.literal('display'), name: nameSchema }),
]);

const secretSchema = z.string().min(20);
const keysSchema = z.object({
  gm: secretSchema,
  links: z.array(z.object({ id: z.string(), secret: secretSchema, campaign: z.string(), opens: newLinkSchema })),
});

type Stored = z.output<typeof keysSchema>;
export type StoredLink = Stored['links'][number];

/** Who holds a key. `id` is the link's, or `gm`. */
export interface Holder {
  readonly id: string;
  readonly me: Me;
}

const newSecret = () => randomBytes(18).toString('base64url');
const hashed = (secret: string) => createHash('sha256').update(secret).digest();

/**
 * The GM's secret and the links. They are kept beside the campaigns and not in them, so that a download or a copy
 * opens no door. The file is read for every request, so a revoked link is dead on every server of the folder.
 */
export class Keys {
  private readonly path: string;

  constructor(folder: string) {
    this.path = join(folder, '.spellwright-keys.json');
    if (!existsSync(this.path)) this.write({ gm: newSecret(), links: [] });
  }

  get gmSecret(): string {
    return this.read().gm;
  }

  holderOf(secret: string): Holder | undefined {
    const given = hashed(secret);
    const matches = (known: string) => timingSafeEqual(given, hashed(known));
    const { gm, links } = this.read();
    if (matches(gm)) return { id: 'gm', me: { role: 'gm' } };
    const link = links.find((each) => matches(each.secret));
    return link && { id: link.id, me: { ...link.opens, campaign: link.campaign } };
  }

  linksTo(campaign: string): StoredLink[] {
    return this.read().links.filter((link) => link.campaign === campaign);
  }

  add(campaign: string, opens: NewLink): StoredLink {
    if (this.linksTo(campaign).length >= LIMITS.linksPerCampaign) {
      throw new InputError(`A campaign has at most ${LIMITS.linksPerCampaign} links. Revoke some first.`);
    }
    const stored = this.read();
    const id = randomBytes(6).toString('hex');
    const link = { id, secret: newSecret(), campaign, opens: newLinkSchema.parse(opens) };
    this.write({ ...stored, links: [...stored.links, link] });
    return link;
  }

  revoke(which: (link: StoredLink) => boolean): void {
    const stored = this.read();
    this.write({ ...stored, links: stored.links.filter((link) => !which(link)) });
  }

  private read(): Stored {
    const text = onFile(this.path, () => readFileSync(this.path, 'utf8'));
    try {
      return keysSchema.parse(JSON.parse(text));
    } catch {
      throw new FileError(this.path, 'is damaged. Delete it and start again; the players will need new links.');
    }
  }

  private write(stored: Stored): void {
    const draft = `${this.path}.${process.pid}`;
    onFile(this.path, () => {
      writeFileSync(draft, JSON.stringify(stored, null, 2), { mode: 0o600, flush: true });
      renameSync(draft, this.path);
    });
  }
}
