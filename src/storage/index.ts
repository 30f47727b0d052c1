export { campaignFrom } from '../formats/json-backup.ts';
export { backupsOf } from './backups.ts';
export {
  campaignFilesIn,
  createCampaignFile,
  EXTENSION,
  openCampaignFile,
  removeCampaignFile,
} from './campaign-file.ts';
export { freeStemIn, prepareDataFolder } from './data-folder.ts';
export { writeThroughDraft } from './drafts.ts';
export { onFile } from './errors.ts';
export { withFolderLock } from './folder-lock.ts';
export { patiently } from './patience.ts';
export { backUpCampaignFile, checkCampaignFile, restoreCampaignFile } from './repair.ts';
