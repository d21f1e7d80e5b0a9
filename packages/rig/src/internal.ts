// What the sibling packages share. It is no public API, and may change in any release.
export { hasSupport } from './figure/has-support.js';
export {
  misplacementOn,
  type Misplacement,
  type MisplacementCause,
} from './layering/misplacement.js';
export { MATRIX_FLOATS } from './math/transform.js';
export { withArmsDown } from './pose/lower-arms.js';
export { findClip } from './pose/find-clip.js';
export { withDefaultShape } from './shaping/morphs.js';
export { type KeyedChunk, shapeKeysOf } from './shaping/shape-keys.js';
