import { type ComponentType, lazy, Suspense } from 'react';

function slot<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Part = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}

/** What the browser edition adds to the GM's screens. The server's app is built without it. */
export const site =
  import.meta.env.MODE === 'site'
    ? {
        HomeNotices: slot(async () => (await import('./parts.ts')).HomeNotices),
        KeepingPanel: slot(async () => (await import('./parts.ts')).KeepingPanel),
        Leave: slot(async () => (await import('./parts.ts')).Leave),
        Rejoin: slot(async () => (await import('./parts.ts')).Rejoin),
        CopyLine: slot(async () => (await import('./parts.ts')).CopyLine),
        SaveCopyButton: slot(async () => (await import('./parts.ts')).SaveCopyButton),
        CampaignNotices: slot(async () => (await import('./parts.ts')).CampaignNotices),
      }
    : undefined;
