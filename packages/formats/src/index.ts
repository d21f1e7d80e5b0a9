export type * from './assets.js';
export * from './errors.js';
export type * from './material/material.js';
export type * from './mesh/mesh.js';
export type * from './read-options.js';
export type * from './texture/texture.js';
export * from './bytes/index.js';
