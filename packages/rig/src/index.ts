export * from './errors.js';
export type * from './figure/figure.js';
export type * from './pose/poser-types.js';
export type * from './skeleton/skeleton.js';
export type { GraphConventions } from './graph/scope.js';
export * from './pose/create-poser.js';
export * from './pose/skin-chunk.js';
