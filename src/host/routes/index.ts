import type { Route } from '../route.ts';
import { backupRoutes } from './backups.ts';
import { betweenRoutes } from './between.ts';
import { campaignRoutes } from './campaigns.ts';
import { fileRoutes } from './files.ts';
import { labRoutes } from './lab.ts';
import { linkRoutes } from './links.ts';
import { mapRoutes } from './map.ts';
import { playRoutes } from './play.ts';
import { referenceRoutes } from './reference.ts';
import { spellWritingRoutes } from './spell-writing.ts';
import { wholeCampaignRoutes } from './whole.ts';

export const ROUTES: readonly Route[] = [
  ...campaignRoutes,
  ...betweenRoutes,
  ...wholeCampaignRoutes,
  ...backupRoutes,
  ...playRoutes,
  ...referenceRoutes,
  ...spellWritingRoutes,
  ...mapRoutes,
  ...labRoutes,
  ...fileRoutes,
  ...linkRoutes,
];
