export { checkMod, type CheckOptions } from './check-mod.js';
export { type ClippingMatrix, toMatrix } from './report/matrix.js';
export { toHtml } from './report/html-report.js';
export type { CheckReport, ClippingCell, Finding, Severity, Unchecked } from './report/report.js';
export { type CheckDescription, listChecks } from './rules/index.js';
export { affected, summarize } from './report/summary.js';
export type { CheckProgress } from './survey/collector.js';
