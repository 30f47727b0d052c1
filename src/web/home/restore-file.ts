import type { CampaignSummary } from '../../host/api-types.ts';
import { api, request } from '../api/client.ts';
import { IS_SITE } from './edition.ts';

/** Makes a campaign of a JSON download, or in the browser edition of a campaign file, whatever its name. */
export async function restoreFile(file: File, signal?: AbortSignal): Promise<CampaignSummary> {
  const isDatabase = IS_SITE && (await file.slice(0, 6).text()) === 'SQLite';
  if (isDatabase) return (await request('/api/files', { method: 'POST', body: file, signal })).json();
  return api('POST /api/restore', { body: new Blob([file], { type: 'application/json' }), signal });
}
