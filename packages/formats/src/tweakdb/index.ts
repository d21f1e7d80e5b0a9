export type { FlatElements, FlatType, FlatValues } from './flat-types.js';
export { recordTypeHash } from './layout.js';
export { readTweakNames } from './read-tweak-names.js';
export { readInheritanceMap, readTweakDb, type TweakDb } from './read-tweakdb.js';
export { flatId, formatTweakId, tweakId, type TweakId } from './tweak-id.js';
