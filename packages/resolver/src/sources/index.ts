export type * from '../depot/depot.js';
export type * from '../tweaks/tweaks.js';
export type * from './files.js';
export type * from './install.js';
export { InstallError, type InstallErrorCode } from './install-error.js';
export type { SkippedFile, SourceNoteFields } from './source-notes.js';
export { memoryFile, memoryFolder } from './memory.js';
export { mountInstall } from './mount-install.js';
