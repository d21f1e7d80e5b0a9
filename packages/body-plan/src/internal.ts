// What the other @v packages share. It may change in any release.
export { toEquipped } from './plan/item-morphs.js';
export { OTHER_AREA } from './clothing/areas.js';
export { FULL_CHUNK_MASK } from './masks/chunk-mask.js';
export { matchesType } from './morphs/morph-rules.js';
export { compareText } from './lookup.js';
export { counted, fileName, listed, tenths } from './wording.js';
