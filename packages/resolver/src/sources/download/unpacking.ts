import { FormatError } from '@v/formats';
import type { SourceFile } from '../files.js';
import { InstallError } from '../install-error.js';

/** Room outside memory for unpacked bytes, such as a temporary file. */
export interface Scratch {
  write(offset: number, bytes: Uint8Array): void;
  read(offset: number, length: number): Uint8Array;
}

/** What the runtime lends for opening downloads. `@v/resolver/node` supplies both. */
export interface UnpackTools {
  /** A fresh instance of `libarchive-wasm`, for `.7z` and `.rar`. */
  readonly libarchive?: () => Promise<object>;
  /** Without it, all that is unpacked stays in memory. */
  readonly scratch?: () => Scratch;
}

/** A file in a download. */
export interface PackedFile extends Pick<SourceFile, 'readRange'> {
  readonly path: string;
  readonly size: number;
}

/** Nearly every clothing mod unpacks to less. */
export const MEMORY_BYTES = 64 * 2 ** 20;
const MAX_ENTRIES = 100_000;
/** Past a fixed allowance, a download may grow this many times. Deflate itself can reach 1,032. */
const MAX_GROWTH = 100;
const GROWTH_ALLOWANCE = 128 * 2 ** 20;
const MAX_BYTES = 16 * 2 ** 30;

/** The space for one unpacked file, which is written from start to end. */
export interface Slot extends Pick<SourceFile, 'readRange'> {
  append(bytes: Uint8Array): void;
}

function memoryScratch(size: number): Scratch {
  const content = new Uint8Array(size);
  return {
    write: (offset, bytes) => content.set(bytes, offset),
    read: (offset, length) => content.subarray(offset, offset + length),
  };
}

/** The unpacking of one download: its limits, and the space that its files take. */
export class Unpacking {
  /** What all its files unpack to. */
  bytes = 0;
  #entries = 0;
  #inMemory = 0;
  #inScratch = 0;
  #scratch?: Scratch;

  constructor(
    readonly download: SourceFile,
    readonly tools: UnpackTools,
  ) {}

  refuse(reason: string): never {
    const file = this.download.location;
    throw new FormatError('limit', `${reason}; unpack it and give the folder`, { file });
  }

  /** A library's failure as the error that names the download. */
  failure(error: unknown): Error {
    if (error instanceof FormatError || error instanceof InstallError) return error;
    const { name, location: file } = this.download;
    const kind = name.split('.').at(-1)!.toLowerCase();
    const cause = error instanceof Error ? error.message : String(error);
    return new FormatError('corrupt', `the ${kind} does not unpack: ${cause}`, { file });
  }

  /** Counts an entry against the limits, before anything of it is unpacked. */
  admit(size: number): void {
    const most = Math.min(MAX_BYTES, GROWTH_ALLOWANCE + MAX_GROWTH * this.download.size());
    if (++this.#entries > MAX_ENTRIES) this.refuse(`it has over ${MAX_ENTRIES} entries`);
    if ((this.bytes += size) > most) this.refuse(`it unpacks to over ${most} bytes`);
  }

  slot(size: number): Slot {
    const spills = this.#inMemory + size > MEMORY_BYTES;
    const scratch = spills ? (this.#scratch ??= this.tools.scratch?.()) : undefined;
    const [space, start] = scratch ? [scratch, this.#inScratch] : [memoryScratch(size), 0];
    if (scratch) this.#inScratch += size;
    else this.#inMemory += size;
    let filled = 0;
    return {
      append(bytes) {
        if (filled + bytes.length > size) throw new Error('an entry is longer than it says');
        space.write(start + filled, bytes);
        filled += bytes.length;
      },
      readRange: async (offset, length) =>
        space.read(start + offset, Math.max(0, Math.min(length, size - offset))),
    };
  }
}
