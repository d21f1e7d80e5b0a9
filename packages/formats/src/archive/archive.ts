import { ByteReader } from '../bytes/byte-reader.js';
import { depotHash, hashPath } from '../bytes/depot-path.js';
import { decompressKark, decompressKraken, MAX_BUFFER_BYTES } from '../bytes/kark.js';
import { FormatError, type FormatErrorCode } from '../errors.js';
import type { ReadOptions } from '../read-options.js';
import type { HashChains } from './hash-chains.js';
import * as layout from './layout.js';

/** Gives up to `length` bytes from `offset`; fewer at the end of the file. */
export type ReadRange = (offset: number, length: number) => Promise<Uint8Array>;

export const toReadRange = (source: Uint8Array | ReadRange): ReadRange =>
  typeof source === 'function'
    ? source
    : async (offset, length) => source.subarray(offset, offset + length);

/** The game's largest index takes 29 MiB. */
const MAX_INDEX_BYTES = 256 * 2 ** 20;
/** Room for the paths of half a million resources. */
const MAX_PATH_BLOCK_BYTES = 64 * 2 ** 20;
const MAX_ENTRY_BYTES = 2 * MAX_BUFFER_BYTES;

interface Segment {
  readonly offset: number;
  readonly storedSize: number;
  readonly size: number;
}

/** The file behind an archive. */
class ArchiveFile {
  constructor(
    readonly readRange: ReadRange,
    readonly options: ReadOptions,
  ) {}

  fail(code: FormatErrorCode, reason: string, offset?: number): never {
    throw new FormatError(code, reason, { file: this.options.file, offset });
  }

  async read(what: string, offset: number, length: number, limit: number): Promise<Uint8Array> {
    if (length > limit) {
      this.fail('limit', `${what} takes ${length} bytes, over the limit of ${limit}`, offset);
    }
    const bytes = Number.isSafeInteger(offset) ? await this.readRange(offset, length) : undefined;
    if (bytes?.length === length) return bytes;
    return this.fail('truncated', `${what} lies past the end of the file`, offset);
  }
}

/** An `.archive` whose index is in memory. Entries are numbered from 0, in the index's order. */
export class Archive {
  readonly fileCount: number;
  readonly #file: ArchiveFile;
  readonly #index: ByteReader;
  readonly #segmentCount: number;
  readonly #pathBlockSize: number;
  #paths?: Promise<ReadonlyMap<bigint, string>>;

  private constructor(file: ArchiveFile, index: Uint8Array, at: number, pathBlockSize: number) {
    this.#file = file;
    this.#pathBlockSize = pathBlockSize;
    if (index.length < layout.INDEX_HEADER_BYTES) file.fail('corrupt', 'the index is empty', at);
    this.#index = new ByteReader(index, file.options.file, layout.INDEX_COUNTS_OFFSET);
    this.fileCount = this.#index.u32();
    this.#segmentCount = this.#index.u32();
    if (this.#segmentStart(this.#segmentCount) > index.length) {
      file.fail('corrupt', `the index is too short for its ${this.fileCount} files`, at);
    }
  }

  /** Reads the header and the index, and nothing else. */
  static async open(source: Uint8Array | ReadRange, options: ReadOptions = {}): Promise<Archive> {
    const readRange = toReadRange(source);
    const file = new ArchiveFile(readRange, options);
    const header = new ByteReader(await readRange(0, layout.HEADER_BYTES), options.file);
    header.magic(layout.ARCHIVE_MAGIC, 'an .archive');
    const version = header.u32();
    if (version !== layout.ARCHIVE_VERSION) {
      header.fail('unsupported', `archive version ${version} is not ${layout.ARCHIVE_VERSION}`, 4);
    }
    const indexOffset = Number(header.u64());
    const indexSize = header.u32();
    const pathBlockSize = header.at(layout.HEADER_BYTES - 4).u32();
    const index = await file.read('the index', indexOffset, indexSize, MAX_INDEX_BYTES);
    return new Archive(file, index, indexOffset, pathBlockSize);
  }

  hashAt(entry: number): bigint {
    return this.#index.view.getBigUint64(this.#entryStart(entry), true);
  }

  /** The paths that the archive names, by hash. The game's name none, and a mod's may omit some. */
  paths(): Promise<ReadonlyMap<bigint, string>> {
    return (this.#paths ??= this.#readPaths());
  }

  /** An entry as it would lie loose on disk: its body decompressed, then its buffers as stored. */
  async read(entry: number): Promise<Uint8Array> {
    const [first, ...buffers] = this.#segments(entry);
    const total = buffers.reduce((sum, buffer) => sum + buffer.storedSize, 0);
    if (total > MAX_ENTRY_BYTES) {
      const reason = `takes ${total} bytes, over the limit of ${MAX_ENTRY_BYTES}`;
      this.#file.fail('limit', `${this.#label(entry)} ${reason}`, first.offset);
    }
    const runs = joinAdjacent(buffers);
    if (overlap(runs)) {
      this.#file.fail('corrupt', `the segments of ${this.#label(entry)} overlap`, first.offset);
    }
    if (runs.length === 0) return this.#expand(entry, first);
    const pieces = await this.#pieces(entry, first, runs);
    if (pieces.length === 1) return pieces[0];
    const bytes = new Uint8Array(pieces[0].length + total);
    pieces.reduce((offset, piece) => (bytes.set(piece, offset), offset + piece.length), 0);
    return bytes;
  }

  /** An entry's first segment alone: a CR2W file up to its buffers. */
  async readBody(entry: number): Promise<Uint8Array> {
    return this.#expand(entry, this.#segments(entry)[0]);
  }

  /** @internal For `ArchiveSet`. */
  addTo(chains: HashChains, firstRow: number): void {
    const { view } = this.#index;
    chains.addRows(view, this.#entryStart(0), layout.ENTRY_BYTES, this.fileCount, firstRow);
  }

  #entryStart(entry: number): number {
    return layout.INDEX_HEADER_BYTES + entry * layout.ENTRY_BYTES;
  }

  #segmentStart(segment: number): number {
    return this.#entryStart(this.fileCount) + segment * layout.SEGMENT_BYTES;
  }

  #label(entry: number): string {
    return `entry ${hashPath(this.hashAt(entry))}`;
  }

  #segments(entry: number): Segment[] {
    const range = this.#index.at(this.#entryStart(entry) + layout.ENTRY_SEGMENTS_OFFSET);
    const first = range.u32();
    const end = range.u32();
    if (first >= end || end > this.#segmentCount) {
      this.#file.fail('corrupt', `${this.#label(entry)} has no data`);
    }
    const table = this.#index.at(this.#segmentStart(first));
    return table.repeat(end - first, () => ({
      offset: Number(table.u64()),
      storedSize: table.u32(),
      size: table.u32(),
    }));
  }

  #stored(entry: number, { offset, storedSize }: Segment): Promise<Uint8Array> {
    return this.#file.read(this.#label(entry), offset, storedSize, MAX_ENTRY_BYTES);
  }

  /** The body, expanded, and the runs of buffers. Buffers right behind the body come in its read. */
  async #pieces(entry: number, body: Segment, runs: readonly Segment[]): Promise<Uint8Array[]> {
    const [whole, ...apart] = joinAdjacent([body, ...runs]);
    if (apart.length === 0) {
      const stored = await this.#stored(entry, whole);
      if (body.storedSize === body.size) return [stored];
      const expanded = this.#expanded(body, stored.subarray(0, body.storedSize));
      return [expanded, stored.subarray(body.storedSize)];
    }
    const pieces = [await this.#expand(entry, body)];
    for (const run of runs) pieces.push(await this.#stored(entry, run));
    return pieces;
  }

  async #expand(entry: number, segment: Segment): Promise<Uint8Array> {
    return this.#expanded(segment, await this.#stored(entry, segment));
  }

  #expanded(segment: Segment, stored: Uint8Array): Uint8Array {
    if (segment.storedSize === segment.size) return stored;
    return decompressKark(stored, this.#file.options, segment.offset);
  }

  async #readPaths(): Promise<ReadonlyMap<bigint, string>> {
    const paths = new Map<bigint, string>();
    if (this.#pathBlockSize === 0) return paths;
    const file = this.#file;
    const at = layout.PATH_BLOCK_OFFSET;
    const bytes = await file.read('the path list', at, this.#pathBlockSize, MAX_PATH_BLOCK_BYTES);
    const block = new ByteReader(bytes, file.options.file);
    block.magic(layout.PATH_BLOCK_MAGIC, 'a list of paths');
    block.skip(4);
    const size = block.u32();
    const storedSize = block.u32();
    block.skip(4);
    if (size > MAX_PATH_BLOCK_BYTES) file.fail('limit', `the path list takes ${size} bytes`, at);
    const stored = block.bytes(storedSize);
    const text = storedSize < size ? decompressKraken(stored, size, file.options, at) : stored;
    for (const [path] of new TextDecoder('latin1').decode(text).matchAll(/[^\0]+/g)) {
      // More paths than entries name nothing, and would let a small file cost much.
      if (paths.size > 2 * this.fileCount + 1000) break;
      paths.set(depotHash(path), path);
    }
    return paths;
  }
}

/** Segments that follow each other in the file, as they nearly always do, are read at once. */
function joinAdjacent(segments: readonly Segment[]): Segment[] {
  const runs: Segment[] = [];
  for (const segment of segments) {
    const last = runs.at(-1);
    if (last && last.offset + last.storedSize === segment.offset) {
      runs[runs.length - 1] = { ...last, storedSize: last.storedSize + segment.storedSize };
    } else if (segment.storedSize > 0) runs.push(segment);
  }
  return runs;
}

function overlap(runs: readonly Segment[]): boolean {
  return runs
    .toSorted((a, b) => a.offset - b.offset)
    .some(
      (run, i, sorted) => i > 0 && run.offset < sorted[i - 1].offset + sorted[i - 1].storedSize,
    );
}

/** Opens an `.archive` from its bytes, or from a function that reads ranges of it. */
export const openArchive = (
  source: Uint8Array | ReadRange,
  options?: ReadOptions,
): Promise<Archive> => Archive.open(source, options);
