import type { Me } from '../../host/api-types.ts';
import { IS_SITE } from '../site/edition.ts';
import { ApiFault, api } from './client.ts';
import { isRelayed, rememberedKey, rememberJoined, rememberKey, secretKey, setTabKey } from './key.ts';

const PASS = /^pass-.{24}$/;

function unlessRevoked(error: unknown): undefined {
  if (!(error instanceof ApiFault && error.code === 'no-key')) throw error;
}

/** A pass that has run out, as one from the history has, leaves the tab with the browser's usual key. */
async function tradePass(): Promise<void> {
  const traded = await api('POST /api/key').catch(unlessRevoked);
  setTabKey(traded?.key ?? rememberedKey());
}

/** A player's link does not take the GM's place in the GM's browser. */
async function rememberPlayer(key: string): Promise<void> {
  // In the browser edition, new tabs open as the GM, who needs no key.
  if (IS_SITE) return isRelayed(key) ? rememberJoined(key) : undefined;
  const usual = rememberedKey();
  if (usual === key) return;
  const holder = usual ? await api('GET /api/me', { key: usual }).catch(unlessRevoked) : undefined;
  if (holder?.role !== 'gm' && rememberedKey() === usual) rememberKey(key);
}

/** Finds out whose tab this is, and settles whom new tabs open as. */
export async function signIn(): Promise<Me> {
  if (PASS.test(secretKey())) await tradePass();
  const key = secretKey();
  const me = await api('GET /api/me', { key });
  setTabKey(key);
  if (me.role === 'gm') rememberKey(key);
  if (me.role === 'player') await rememberPlayer(key);
  return me;
}
