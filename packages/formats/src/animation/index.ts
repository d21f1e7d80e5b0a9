export type * from './animation-assets.js';
export * from './clip.js';
export type * from './graph.js';
export * from './rig.js';
