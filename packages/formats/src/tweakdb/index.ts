export type { FlatElements, FlatType, FlatValues } from './flat-types.js';
export { recordTypeHash } from './layout.js';
export { readInheritanceMap, readTweakDb, readTweakNames, type TweakDb } from './read-tweakdb.js';
export { flatId, formatTweakId, tweakId, type TweakId } from './tweak-id.js';
