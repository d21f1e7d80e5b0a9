export type * from './save.js';
