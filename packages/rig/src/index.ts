export * from './errors.js';
export type * from './figure/figure.js';
export type * from './pose/poser-types.js';
export type * from './skeleton/skeleton.js';
