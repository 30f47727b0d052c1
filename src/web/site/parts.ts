export { CopyLine } from './CopyLine.tsx';
export { HomeNotices } from './HomeNotices.tsx';
export { CampaignNotices, SaveCopyButton } from './InCampaign.tsx';
export { KeepingPanel } from './KeepingPanel.tsx';
export { Leave } from './Leave.tsx';
export { Rejoin } from './Rejoin.tsx';
