// For the other @v packages. It can change in any release.
export { bakeSupport } from './bake-support.js';
export { FitCache } from './cache.js';
export { Bvh } from './geometry/bvh.js';
export { ClosestPoint } from './geometry/closest-point.js';
export { boundsOf } from './geometry/spatial-order.js';
export { geometryFault } from './geometry/surface.js';
export { bodyChunks, fittedLayer } from './piece.js';
export { skinOf, type Skin } from './skin.js';
