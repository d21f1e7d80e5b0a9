export type * from './save.js';
export { readSave } from './read-save.js';
