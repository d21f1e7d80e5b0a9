export { matricesToGltf, toGltfAxes } from './glb/axes.js';
export { openGlb, saveGlb } from './glb/document.js';
export { editGlb } from './glb/edit-glb.js';
export { GlbBuilder, type GlbChunk } from './glb/glb-builder.js';
export { type GlbPrimitive, listPrimitives } from './glb/primitives.js';
export { readGlb, toMesh } from './glb/read-glb.js';
export type { Transform } from './glb/transform.js';
export { type NamedMesh, writeGlb, writeGlbWithNotes, type WrittenGlb } from './glb/write-glb.js';
