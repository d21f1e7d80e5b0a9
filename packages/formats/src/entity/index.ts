export type * from './appearance.js';
export * from './component.js';
export type * from './entity.js';
export { readAppearances } from './read-appearances.js';
export { readEntity } from './read-entity.js';
