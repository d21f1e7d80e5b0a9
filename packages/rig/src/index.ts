export { RigError, type RigErrorCode } from './errors.js';
export type { FigureAssets, FigurePartAssets, FigureResource } from './figure/assets.js';
export { buildFigure, createFigureBuilder, type FigureBuilder } from './figure/build-figure.js';
export type {
  Figure,
  FigureChunk,
  FigureOptions,
  FigurePart,
  FitMode,
  PartBinding,
  PartFit,
  Pose,
} from './figure/figure.js';
export {
  measureFigure,
  type FigureClipping,
  type MeasureOptions,
} from './figure/measure-figure.js';
export { visibleParts, type VisibleParts } from './figure/visible-parts.js';
export type { GraphConventions } from './graph/scope.js';
export type { RigNoteFields } from './notes.js';
export { createPoser } from './pose/create-poser.js';
export { toLocalPose } from './pose/local-pose.js';
export type { ClipInfo, Poser, PoserOptions } from './pose/poser-types.js';
export { skinChunk, type SkinnedVertices } from './pose/skin-chunk.js';
export type { Skeleton } from './skeleton/skeleton.js';
export { storedMeshes } from './stored/stored-meshes.js';
export { tailorMeshes, type MeshLayer, type TailoredMeshes } from './stored/tailor-meshes.js';
