export { checkMod, type CheckOptions } from './check-mod.js';
export { type ClippingMatrix, toMatrix } from './clipping/matrix.js';
export { toHtml } from './html/html-report.js';
export type * from './report.js';
export { type CheckDescription, listChecks } from './rules/index.js';
export { affected, summarize } from './summary.js';
export type { CheckProgress } from './survey/walk.js';
