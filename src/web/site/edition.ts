import { lazy } from 'react';

export const IS_SITE = import.meta.env.MODE === 'site';

/** What the browser edition adds to the GM's screens. The server's app is built without it. */
export const site =
  import.meta.env.MODE === 'site'
    ? {
        HomeNotices: lazy(async () => ({ default: (await import('./parts.ts')).HomeNotices })),
        KeepingPanel: lazy(async () => ({ default: (await import('./parts.ts')).KeepingPanel })),
        CopyLine: lazy(async () => ({ default: (await import('./parts.ts')).CopyLine })),
        SaveCopyButton: lazy(async () => ({ default: (await import('./parts.ts')).SaveCopyButton })),
        CampaignNotices: lazy(async () => ({ default: (await import('./parts.ts')).CampaignNotices })),
      }
    : undefined;
