import { FormatError, type ReadOptions } from '@v/formats';
import type { Note } from '../notes.js';
import type { FileCache } from './file-cache.js';
import type { SourceFile } from './files.js';
import type { InstallOptions, Progress } from './install.js';
import type { LayeredFile } from './layered-folder.js';
import { failureNote, type SkipCode } from './source-notes.js';

/** What every step of one mount shares. */
export class MountContext {
  readonly notes: Note[] = [];

  constructor(
    readonly options: InstallOptions,
    readonly cache: FileCache,
  ) {}

  readOptions(file: SourceFile): ReadOptions {
    return { file: file.location, decompress: this.options.decompress };
  }

  /** Opens a file through the cache. One that fails leaves a note with `code`, and no value. */
  async open<Value>(
    file: SourceFile,
    code: SkipCode,
    open: () => Promise<Value>,
  ): Promise<Value | undefined> {
    try {
      return await this.cache.get(file, open);
    } catch (error) {
      this.notes.push(failureNote(error, code, file.location));
      return undefined;
    }
  }

  /** The same for a file that is parsed whole, which is not even read if over `mostBytes`. */
  parse<Value>(
    file: SourceFile,
    code: SkipCode,
    mostBytes: number,
    parse: (bytes: Uint8Array, options: ReadOptions) => Value,
  ): Promise<Value | undefined> {
    return this.open(file, code, async () =>
      parse(await readWhole(file, mostBytes), this.readOptions(file)),
    );
  }

  /** Opens files in turn, reporting progress, and leaves out those that give nothing. */
  async each<File extends LayeredFile, Value>(
    step: Progress['step'],
    files: readonly File[],
    open: (file: File) => Promise<Value | undefined>,
  ): Promise<Value[]> {
    const values: Value[] = [];
    let done = 0;
    for (const file of files) {
      const value = await open(file);
      if (value !== undefined) values.push(value);
      this.options.onProgress?.({ step, done: ++done, total: files.length });
    }
    return values;
  }
}

export async function readWhole(file: SourceFile, mostBytes: number): Promise<Uint8Array> {
  if (file.size() <= mostBytes) return file.read();
  const reason = `its ${file.size()} bytes are over the limit of ${mostBytes}`;
  throw new FormatError('limit', reason, { file: file.location });
}
