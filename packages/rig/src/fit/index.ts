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
  Triangles,
} from './layers.js';
export { createBodyShape, type BodyShape, type ShapedChunk } from './shape-transfer.js';
export { fitSupport, type SupportOptions } from './support/support.js';
export { fitTailor, type TailorOptions } from './tailor/tailor.js';
export { heightsOver } from './heights.js';
export { withoutDefaultShape } from './default-shape.js';
export { tailorMeshes, type MeshLayer, type TailoredMeshes } from './tailor-meshes.js';
