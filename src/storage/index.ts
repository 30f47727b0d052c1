export { campaignFrom, toBackup } from '../formats/json-backup.ts';
export { backupsOf } from './backups.ts';
export { campaignFilesIn, createCampaignFile, EXTENSION, openCampaignFile } from './campaign-file.ts';
export { FileError, onFile } from './errors.ts';
export { backUpCampaignFile, checkCampaignFile, restoreCampaignFile } from './repair.ts';
