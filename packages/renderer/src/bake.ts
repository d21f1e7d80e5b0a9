export { exportGlb, type ExportedGlb, type ExportOptions } from './bake/export-glb.js';
export type { LossCause, RendererNoteFields } from './notes.js';
