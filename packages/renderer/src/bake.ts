export { exportGlb, type ExportedGlb, type ExportOptions } from './bake/export-glb.js';
