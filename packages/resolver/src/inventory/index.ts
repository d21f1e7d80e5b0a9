// What a mod holds: its files, its items in every state, and the meshes that those draw.
export { groupBy, unique, uniqueBy } from './collections.js';
export { ifReadable } from './if-readable.js';
export { ANY_COLOR, BASE_BODY_TAG, GENDERS, STATE_ATTRIBUTES, STATE_AXES } from './item-states.js';
export { extensionOf, ModFiles } from './mod-files.js';
export { type ItemLook, listModItems, type ModItem } from './mod-items.js';
export { listModMeshes, type MeshUse, meshUses, type ModMesh, refitPath } from './mod-meshes.js';
export { GENERIC_BASES } from './wearable.js';
export { isStandIn, misspeltBases, mountWithoutGame, STAND_INS } from './without-game.js';
