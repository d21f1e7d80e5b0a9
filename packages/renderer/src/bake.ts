export { exportGlb, type ExportedGlb, type ExportOptions } from './bake/export-glb.js';
export type { RendererNoteFields } from './notes.js';
