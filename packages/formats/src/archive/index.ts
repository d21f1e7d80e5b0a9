export { openArchive, type Archive, type ReadRange } from './archive.js';
export { ArchiveSet, type ArchiveHit } from './archive-set.js';
