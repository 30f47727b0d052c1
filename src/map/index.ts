// All that a rule set, an importer or a screen needs of the map.
export { type Aim, type Area, areaOf, type Caught, caughtBy, floorUnder, lineBetween, spotAt } from './area.ts';
export { type BattleMap, readMap, solidOf, type Token, tokenNamed, tokenOf } from './battle-map.ts';
export { bestPlacement, placementOver } from './best-placement.ts';
export { groupingOf, groupOf, groupStruck } from './groups.ts';
export { BOARD, type Board, PLACEMENT } from './records.ts';
export { MAP_SECTION, type MapInput } from './scene-section.ts';
export { type MapView, mapView } from './view.ts';
export { withMap } from './with-map.ts';
