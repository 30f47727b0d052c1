export { campaignFrom, toBackup } from '../formats/json-backup.ts';
export { backupsOf } from './backups.ts';
export { campaignFilesIn, createCampaignFile, EXTENSION, openCampaignFile } from './campaign-file.ts';
export { freeStemIn, prepareDataFolder } from './data-folder.ts';
export { FileError, onFile } from './errors.ts';
export { fileStemFor } from './file-names.ts';
export { withFolderLock } from './folder-lock.ts';
export { backUpCampaignFile, checkCampaignFile, restoreCampaignFile } from './repair.ts';
export type { SqliteStore } from './sqlite-store.ts';
