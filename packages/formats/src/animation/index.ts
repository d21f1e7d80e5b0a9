export type * from './animation-assets.js';
export * from './clip.js';
export type * from './graph.js';
export * from './rig.js';
export * from './read-anim-graph.js';
export * from './read-anim-set.js';
export * from './read-rig.js';
