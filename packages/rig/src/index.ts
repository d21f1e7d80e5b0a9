export { RigError, type RigErrorCode } from './errors.js';
export {
  buildFigure,
  createFigureBuilder,
  FIT_MODES,
  type FigureBuilder,
} from './figure/build-figure.js';
export type * from './figure/figure.js';
export {
  measureFigure,
  type FigureClipping,
  type MeasureOptions,
} from './figure/measure-figure.js';
export { visibleParts, type VisibleParts } from './figure/visible-parts.js';
export { withoutDefaultShape } from './stored/default-shape.js';
export { tailorMeshes, type MeshLayer, type TailoredMeshes } from './stored/tailor-meshes.js';
export type { GraphConventions } from './graph/scope.js';
export { createPoser } from './pose/create-poser.js';
export type * from './pose/poser-types.js';
export { skinChunk, type SkinnedVertices } from './pose/skin-chunk.js';
export type { Skeleton } from './skeleton/skeleton.js';
export { toLocalPose } from './pose/local-pose.js';
