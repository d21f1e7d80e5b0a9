export { writeArchive, type WriteArchiveOptions } from './archive/write-archive.js';
export * from './tweakdb/write-tweakdb.js';
export * from './animation/write.js';
export * from './cr2w/write.js';
