export * from './creator.js';
export { readCreator } from './read-creator.js';
