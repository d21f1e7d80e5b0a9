export const ARCHIVE_MAGIC = 'RDAR';
export const ARCHIVE_VERSION = 12;
/** The part of the header that is in use, up to the length of the path block. */
export const HEADER_BYTES = 44;
export const PATH_BLOCK_OFFSET = 172;
export const PATH_BLOCK_MAGIC = 'SRXL';
export const PATH_BLOCK_HEADER_BYTES = 20;
export const INDEX_HEADER_BYTES = 28;
export const INDEX_COUNTS_OFFSET = 16;
export const ENTRY_BYTES = 56;
/** Where an entry holds its first segment and the one past its last. */
export const ENTRY_SEGMENTS_OFFSET = 20;
export const SEGMENT_BYTES = 16;
/** Where the header holds the index's offset, and then its size. */
export const INDEX_POSITION_OFFSET = 8;
export const FILE_SIZE_OFFSET = 32;
export const PAGE_BYTES = 4096;
