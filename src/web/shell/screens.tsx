import { type ComponentType, lazy } from 'react';
import type { Me } from '../../server/api-types.ts';
import { useCampaign } from '../api/index.ts';
import type { IconName } from '../ui/index.ts';

const modules = import.meta.glob([
  '../*/{Table,Log,Rules,Sheet,Map,Lab,Spells,HouseRules,Import,Print}Screen.tsx',
  '../players/{SharePanel,PlayerApp,DisplayApp}.tsx',
]);

/** The default export of a file, loaded when first shown. */
function onDemand<Props extends object>(file: string) {
  const load = modules[`../${file}.tsx`] ?? (() => Promise.reject(new Error(`${file} is not part of this build.`)));
  return lazy(load as () => Promise<{ default: ComponentType<Props> }>);
}

export const PlayerApp = onDemand<{ me: Me }>('players/PlayerApp');
export const DisplayApp = onDemand<{ me: Me }>('players/DisplayApp');
const SharePanel = onDemand<{ campaign: string }>('players/SharePanel');

function ShareScreen() {
  return <SharePanel campaign={useCampaign().id} />;
}

export interface Screen {
  /** Under `/c/<campaign>`. */
  readonly path: string;
  readonly title: string;
  readonly icon: IconName;
  /** Shown in the bar. The others are in its menu. */
  readonly main?: boolean;
  readonly needsMap?: boolean;
  readonly Content: ComponentType;
}

const SCREENS: readonly Screen[] = [
  { path: '/', title: 'Table', icon: 'die', main: true, Content: onDemand('table/TableScreen') },
  { path: '/map', title: 'Map', icon: 'map', main: true, needsMap: true, Content: onDemand('map/MapScreen') },
  { path: '/log', title: 'Log', icon: 'scroll', main: true, Content: onDemand('log/LogScreen') },
  { path: '/spells', title: 'Spells', icon: 'book', main: true, Content: onDemand('setup/SpellsScreen') },
  { path: '/lab', title: 'Lab', icon: 'flask', main: true, Content: onDemand('lab/LabScreen') },
  { path: '/share', title: 'Players', icon: 'people', Content: ShareScreen },
  { path: '/house-rules', title: 'House rules', icon: 'sliders', Content: onDemand('setup/HouseRulesScreen') },
  { path: '/rules', title: 'Rule reference', icon: 'info', Content: onDemand('rules/RulesScreen') },
  { path: '/import', title: 'Import and export', icon: 'upload', Content: onDemand('import/ImportScreen') },
  { path: '/print', title: 'Print', icon: 'print', Content: onDemand('print/PrintScreen') },
];

export const SheetScreen = onDemand('sheet/SheetScreen');

export function useScreens(): Screen[] {
  const { hasMap } = useCampaign().table.ruleset;
  return SCREENS.filter(({ needsMap }) => hasMap || !needsMap);
}
