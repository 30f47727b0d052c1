export { CampaignProvider, useCampaign, useCampaignQuery, usePreview, useRules } from './campaign.tsx';
export { ApiFault, api, fetchFile } from './client.ts';
export { useCommand } from './commands.ts';
export { openLinkInTab } from './key.ts';
export { latestHouseRule, latestRecord } from './latest.ts';
export { usePicture } from './picture.ts';
export { withNewNames } from './renames.ts';
export { useLastingKey, useNamedDraft, useNamedState, useNamedTabState } from './use-names.ts';
