export { type BakeOptions, bakeSupport } from './bake/bake-support.js';
export { createFitCache, type FitCache } from './outfit/cache.js';
export {
  measureClipping,
  type Clipping,
  type ClippingOptions,
  type ClippingPair,
} from './clipping/measure.js';
export type {
  FitChunk,
  FitLayer,
  FitResult,
  FittedChunk,
  FittedLayer,
  GarmentSupport,
  SkinWeights,
  Triangles,
} from './layers.js';
export { type RefitChunk, refitGarment, type RefittedChunk } from './refit/carry/refit-garment.js';
export type { BodySurface } from './refit/register/body.js';
export { registerBodies, type Registration } from './refit/register/register-bodies.js';
export {
  type BodyRole,
  RegistrationError,
  type RegistrationErrorCode,
} from './refit/register/registration-error.js';
export type { FitNote, FitNoteCode, FitNoteFields } from './notes.js';
export {
  createBodyShape,
  type BodyShape,
  type BodyShapeOptions,
  type ShapeKey,
  type ShapedChunk,
} from './transfer/body-shape.js';
export { fitSupport, type SupportOptions } from './support/support.js';
export { fitTailor, type TailorOptions } from './tailor/tailor.js';
export { transferWeights, type WeightOptions } from './weights/transfer-weights.js';
