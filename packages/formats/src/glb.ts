export { editGlb } from './glb/edit-glb.js';
export { readGlb } from './glb/read-glb.js';
export type { Transform } from './glb/transform.js';
export { type NamedMesh, writeGlb, writeGlbWithNotes, type WrittenGlb } from './glb/write-glb.js';
