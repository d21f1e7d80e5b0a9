export type * from './appearance.js';
export * from './component.js';
export type * from './entity.js';
