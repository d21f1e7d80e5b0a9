export type { FlatElements, FlatType, FlatValues } from './flat-types.js';
export { gameRecordName } from './game-names.js';
export { recordTypeHash } from './layout.js';
export { readTweakNames } from './read-tweak-names.js';
export { readInheritanceMap, readTweakDb, type TweakDb } from './read-tweakdb.js';
export { flatId, formatTweakId, parseTweakId, tweakId, type TweakId } from './tweak-id.js';
