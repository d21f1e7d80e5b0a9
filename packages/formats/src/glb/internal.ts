// For the other @v packages. It can change in any release.
export { matricesToGltf, toGltfAxes } from './axes.js';
export { openGlb, saveGlb } from './document.js';
export { GlbBuilder, type GlbChunk } from './glb-builder.js';
export { type GlbPrimitive, listPrimitives } from './primitives.js';
export { toMesh } from './read-glb.js';
export { readGlbWithMaterials } from './read-materials.js';
