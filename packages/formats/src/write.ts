export { writeArchive, type WriteArchiveOptions } from './archive/write-archive.js';
export * from './tweakdb/write-tweakdb.js';
export * from './animation/write.js';
export * from './cr2w/write.js';
export * from './creator/write.js';
export * from './entity/write.js';
export * from './tables/write.js';
export { writeSave, type SaveDraft } from './save/write-save.js';
