export type * from './xl-file.js';
export * from './yaml-node.js';
