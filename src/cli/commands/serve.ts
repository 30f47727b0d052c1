import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import open from 'open';
import { eitherOf } from '../../engine/words.ts';
import { serve } from '../../server/serve.ts';
import { campaignFilesIn } from '../../storage/index.ts';
import { bold, dim, type Globals, harmless } from '../output.ts';

export interface ServeFlags extends Globals {
  readonly data?: string;
  readonly port?: number;
  readonly open?: boolean;
  readonly share?: boolean;
  readonly relay?: string;
  readonly publicUrl?: string;
}

/** With nothing named, campaigns live in the home folder, where updating or removing the program cannot touch them. */
function dataFolder({ data, campaign }: ServeFlags): string {
  if (data !== undefined) return data;
  if (campaign !== undefined) return dirname(campaign);
  return campaignFilesIn('.').length > 0 ? '.' : join(homedir(), 'Spellwright');
}

export async function runServer(flags: ServeFlags): Promise<void> {
  // Left alone, V8 lets the heap grow to several times what is in use, and this program runs all evening.
  setFlagsFromString('--optimize-for-size');
  const dataDir = resolve(dataFolder(flags));
  const { port, share, relay, publicUrl } = flags;
  const server = await serve({ dataDir, port, share, relay, publicUrl });
  const { url, shareUrls = [], relayUrl, close } = server;
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void close());

  const ways = [...shareUrls, ...(relayUrl ? [relayUrl] : [])];
  const sharing =
    ways.length > 0
      ? `Players can join at ${eitherOf(ways)}, by the links under More, then Players.`
      : 'Only this computer can connect. To let players join, switch on sharing under More, then Players.';
  // A person clicks the link, and their browser records it. A program that reads it may keep the key.
  const link = process.stdout.isTTY
    ? `which is secret and works until you stop it:\n\n  ${bold(server.temporaryUrl)}`
    : `which is secret:\n\n  ${bold(url)}`;
  const lines = [
    `Spellwright is running. The GM's link, ${link}\n`,
    dim(`Campaigns are kept in ${harmless(dataDir)}.`),
    dim(sharing),
    dim('Ctrl+C stops it. Everything is saved as it happens.'),
  ];
  console.log(flags.json ? JSON.stringify({ url, shareUrls, relayUrl, dataDir }) : lines.join('\n'));
  // With no browser to open, the link above still serves.
  if (flags.open)
    await open(server.oneTimeUrl()).then(
      (browser) => browser.on('error', () => {}),
      () => {},
    );
}
