// For the other @v packages. It can change in any release.
export { Bvh } from './geometry/bvh.js';
export { connectedComponents } from './geometry/graph.js';
export { movesOf } from './geometry/moves.js';
export { Ray } from './geometry/ray.js';
export { boundsOf } from './geometry/spatial-order.js';
export { concatenated, geometryFault } from './geometry/surface.js';
export { Vector } from './geometry/vector.js';
export { viewDirections } from './geometry/view-directions.js';
export {
  bindToSurface,
  bvhOf,
  interpolate,
  joinChunks,
  type SurfaceBinding,
} from './transfer/surface-binding.js';
export { signedDistances } from './clipping/signed-distances.js';
export { shrinkwrap } from './transfer/shrinkwrap.js';
export { offsetsOf } from './support/authored.js';
export { copyWeights } from './weights/copy-weights.js';
