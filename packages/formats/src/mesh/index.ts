export { decodeMesh, findStaleGarmentData, readMesh } from './decode-mesh.js';
export {
  type GeometryFile,
  type MaterialEntry,
  type MeshFile,
  type MorphTargetFile,
  openGeometry,
  toGeometryFile,
} from './mesh-file.js';
export type * from './mesh.js';
export type { StaleGarmentChunk } from './parameters.js';
export type { ChunkInfo } from './render-blob.js';
export { normalizeVectors, vertexNormals } from './repair.js';
