// What the other @v packages share. It may change in any release.
export { parseDynamicName, parseSelector } from './archive-xl/dynamic-name.js';
export { snakeCase, substitute } from './archive-xl/substitution.js';
export { cancelPoint } from './cancel-point.js';
export { GAME_ROOTS, isGamePath } from './depot/game-paths.js';
export { groupBy, unique, uniqueBy } from './inventory/collections.js';
export { ifReadable } from './inventory/if-readable.js';
export {
  ANY_COLOR,
  BASE_BODY_TAG,
  GENDERS,
  STATE_ATTRIBUTES,
  STATE_AXES,
  statesOver,
} from './inventory/item-states.js';
export { extensionOf, ModFiles } from './inventory/mod-files.js';
export { type ItemLook, listModItems, type ModItem } from './inventory/mod-items.js';
export {
  listModMeshes,
  type MeshUse,
  meshUses,
  type ModMesh,
  refitPath,
} from './inventory/mod-meshes.js';
export { pathOnBody } from './inventory/refit-paths.js';
export { GENERIC_BASES } from './inventory/wearable.js';
export { isStandIn, misspeltBases, mountWithoutGame, STAND_INS } from './inventory/without-game.js';
export { SUFFIX_RECORDS, suffixValues } from './items/item-state.js';
export { DYNAMIC_TAG } from './items/resolve-item.js';
export { boundGender } from './loose/bound-gender.js';
export { memo } from './memo.js';
export { nearNames } from './near-names.js';
export { isLateTweakFile } from './sources/load-order.js';
export { uniqueNotes } from './notes.js';
export { withOptions } from './sources/layout/options.js';
export { folderTree } from './sources/memory.js';
export { foldSampleNotes } from './sources/sample-notes.js';
