import '../../old-browsers/functions.ts';
import { openDisk } from '../../../storage/browser/driver.ts';
import { claimName, LOBBY, type LobbyMessage } from '../messages.ts';
import { openBrowserHost } from './browser-host.ts';
import { serveTabs } from './serve-tabs.ts';

const REFUSED =
  'This browser does not let Spellwright store campaigns, so nothing would be kept. A private window, or a setting that blocks site data, does that. Open this address in an ordinary window of an up-to-date browser.';
const FULL = "This browser's storage is full, so Spellwright cannot start. Free some space on the device, then reload.";

function explained(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === 'QuotaExceededError') return FULL;
  if (/Security|Unknown|NotAllowed|NotSupported/.test(name) || /OPFS API/.test(message)) return REFUSED;
  return `Spellwright could not start. Reload to try again. The cause: ${message}`;
}

async function start(siteUrl: string): Promise<LobbyMessage> {
  try {
    const [disk, host] = await Promise.all([openDisk(), claimName()]);
    serveTabs(host, await openBrowserHost(disk, siteUrl));
    return { type: 'ready', host };
  } catch (error) {
    return { type: 'failed', message: explained(error) };
  }
}

addEventListener('message', async ({ data: siteUrl }: MessageEvent<string>) => {
  const news = await start(siteUrl);
  const lobby = new BroadcastChannel(LOBBY);
  lobby.onmessage = ({ data }: MessageEvent<LobbyMessage>) => data.type === 'hello' && lobby.postMessage(news);
  lobby.postMessage(news);
});
