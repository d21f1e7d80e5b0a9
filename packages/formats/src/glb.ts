export { matricesToGltf, toGltfAxes } from './glb/axes.js';
export { markBodyShaped } from './glb/body-shape-mark.js';
export { openGlb, saveGlb } from './glb/document.js';
export { GlbBuilder, type GlbChunk } from './glb/glb-builder.js';
export { type GlbPrimitive, listPrimitives, readGlb, toMesh } from './glb/read-glb.js';
export type { Transform } from './glb/transform.js';
export { type NamedMesh, writeGlb } from './glb/write-glb.js';
