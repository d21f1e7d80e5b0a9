export { inspectFile, type InspectOptions } from './inspect/inspect-file.js';
export type { Summary } from './inspect/summary.js';
