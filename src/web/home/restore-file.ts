import type { CampaignSummary } from '../../host/api-types.ts';
import { MEDIA_TYPE } from '../../storage/file-names.ts';
import { api } from '../api/index.ts';

/** Makes a campaign of a JSON download or a campaign file, whatever its name. */
export async function restoreFile(file: File, signal?: AbortSignal): Promise<CampaignSummary> {
  const type = (await file.slice(0, 6).text()) === 'SQLite' ? MEDIA_TYPE : 'application/json';
  return api('POST /api/restore', { body: new Blob([file], { type }), signal });
}
