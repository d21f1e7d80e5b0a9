export { createFitCache, type FitCache } from './cache.js';
export {
  measureClipping,
  type Clipping,
  type ClippingOptions,
  type ClippingPair,
} from './clipping/measure.js';
export type {
  FitChunk,
  FitLayer,
  FitNote,
  FitNoteCode,
  FitResult,
  FittedChunk,
  FittedLayer,
  GarmentSupport,
  Triangles,
} from './layers.js';
export {
  createBodyShape,
  type BodyShape,
  type ShapeKey,
  type ShapedChunk,
} from './shape-transfer.js';
export { fitSupport, type SupportOptions } from './support/support.js';
export { fitTailor, type TailorOptions } from './tailor/tailor.js';
export { signedDistances } from './signed-distances.js';
