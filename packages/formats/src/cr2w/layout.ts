/** Positions and sizes in a CR2W header. */
export const CR2W = {
  version: 195,
  oldestVersion: 163,
  versionAt: 4,
  objectsEndAt: 24,
  buffersEndAt: 28,
  crcAt: 32,
  tablesAt: 40,
  tableHeaderBytes: 12,
  headerBytes: 160,
  /** Longer than any name or depot path, so that entries which overlap cannot multiply the pool. */
  maxStringBytes: 2048,
} as const;

export const TABLE = {
  strings: 0,
  names: 1,
  imports: 2,
  properties: 3,
  exports: 4,
  buffers: 5,
  embedded: 6,
} as const;

export const IMPORT_FLAGS = { hard: 0, soft: 4, embedded: 8 } as const;

/** What real files store for these two kinds of buffer. The meaning is unknown; others have 0. */
export const BUFFER_FLAGS = { render: 0x3e0000, texture: 0x20000 } as const;

/** By table. */
export const TABLE_ENTRY_BYTES = [1, 8, 8, 16, 24, 24, 16] as const;

/** Constants of an object package's header and descriptors. */
export const PACKAGE = {
  version: 4,
  layout: 2,
  sectionsWithReferences: 7,
  referenceOffsetBits: 23,
  nameOffsetBits: 24,
  fieldBytes: 8,
} as const;

/** How a package's owner makes it store references and ids. No flag in the package says. */
export interface PackageLayout {
  /** `paths` in an `.ent` (the default), `hashes` in an `.app` and in saves. */
  readonly references?: 'paths' | 'hashes';
  /** `components` in an `.ent` or `.app` (the default); a save's packages have the others. */
  readonly ids?: 'components' | 'script' | 'none';
}
