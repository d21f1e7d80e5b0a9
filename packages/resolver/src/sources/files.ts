/**
 * A file on disk, in memory, in a zip, or picked in a browser, as it was when its folder was listed.
 * Its methods throw an `InstallError` when the system refuses.
 */
export interface SourceFile {
  readonly kind: 'file';
  readonly name: string;
  /** Where the file is, as notes give it. */
  readonly location: string;
  size(): number;
  /** Text that changes whenever the content does. */
  stamp(): string;
  /** The whole file. */
  read(): Promise<Uint8Array>;
  /** Up to `length` bytes from `offset`; fewer at the end of the file. */
  readRange(offset: number, length: number): Promise<Uint8Array>;
}

/** A folder, listed only when asked. */
export interface SourceFolder {
  readonly kind: 'folder';
  readonly name: string;
  readonly location: string;
  list(): Promise<readonly SourceEntry[]>;
}

export type SourceEntry = SourceFile | SourceFolder;

/** A file's bytes, a browser's `File`, or a function that makes the bytes when they are first read. */
export type FileContent = Uint8Array | Blob | (() => Uint8Array);

/** Files by relative path, with either slash. A `Map` will do. */
export type FileMap = Iterable<readonly [path: string, content: FileContent]>;
