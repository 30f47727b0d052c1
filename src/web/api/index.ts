export { CampaignProvider, useCampaign, useCampaignQuery, usePreview, useRules } from './campaign.tsx';
export { ApiFault, api } from './client.ts';
export { useCommand } from './commands.ts';
export { withKey } from './key.ts';
