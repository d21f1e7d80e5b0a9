export type * from '../depot/depot.js';
export type * from '../tweaks/tweaks.js';
export type * from './files.js';
export type * from './install.js';
