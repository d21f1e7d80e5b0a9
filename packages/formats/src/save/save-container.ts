import { ByteReader } from '../bytes/byte-reader.js';
import { hasMagic } from '../bytes/text.js';
import { CHUNK_ROW_BYTES, MAGIC } from './layout.js';
import { decodeLz4Block } from './lz4.js';

const FOOTER_BYTES = 8;
const NODE_ROW_LEAST_BYTES = 17;
/** The nodes that describe V take well under 1 MiB. */
const MAX_NODE_BYTES = 64 * 2 ** 20;
const MAX_LZ4_GROWTH = 255;

interface Span {
  /** In the file as if nothing were compressed. */
  readonly start: number;
  readonly size: number;
}

interface Chunk extends Span {
  readonly stored: ByteReader;
}

/** The chunks and nodes of a `sav.dat`. Only the chunks under a wanted node are ever expanded. */
export class SaveContainer {
  readonly saveVersion: number;
  readonly gameVersion: number;
  readonly #file: ByteReader;
  readonly #chunks: Chunk[] = [];
  readonly #nodes = new Map<string, Span & { id: number }>();

  constructor(bytes: Uint8Array, name?: string) {
    const file = (this.#file = new ByteReader(bytes, name));
    file.magic(MAGIC.header, 'a Cyberpunk 2077 save (sav.dat)');
    this.saveVersion = file.u32();
    this.gameVersion = file.u32();
    file.vstring();
    // A time and an archive version.
    file.skip(12);
    if (!hasMagic(bytes, MAGIC.footer, bytes.length - 4)) {
      file.fail('truncated', 'the save is cut short', bytes.length);
    }
    this.#readChunks(file);
    this.#readNodes(file.at(file.at(bytes.length - FOOTER_BYTES).u32()));
  }

  /** The data of the first node with this name. */
  node(name: string): ByteReader | undefined {
    const node = this.#nodes.get(name);
    if (!node) return undefined;
    const end = node.start + node.size;
    const chunks = this.#chunks.filter(
      ({ start, size }) => start < end && start + size > node.start,
    );
    const size = chunks.reduce((sum, chunk) => sum + chunk.size, 0);
    const skipped = node.start - (chunks[0]?.start ?? Infinity);
    if (!(skipped >= 0 && skipped + node.size <= size)) {
      this.#file.fail('corrupt', `node ${name} lies outside the data`);
    }
    if (size > Math.min(MAX_NODE_BYTES, MAX_LZ4_GROWTH * this.#file.end)) {
      this.#file.fail('limit', `node ${name} expands to ${size} bytes`);
    }
    const bytes = new Uint8Array(size);
    for (const chunk of chunks) {
      const at = chunk.start - chunks[0].start;
      expand(chunk.stored.at(chunk.stored.offset), bytes.subarray(at, at + chunk.size));
    }
    const reader = new ByteReader(bytes.subarray(skipped, skipped + node.size), this.#file.file);
    if (reader.u32() !== node.id)
      this.#file.fail('corrupt', `node ${name} is not where it is listed`);
    return reader;
  }

  #readChunks(file: ByteReader): void {
    file.magic(MAGIC.chunkTable, 'a PC save: it has no table of chunks');
    let start: number | undefined;
    for (let left = file.fits(file.u32(), CHUNK_ROW_BYTES); left > 0; left--) {
      const [offset, storedSize, size] = [file.u32(), file.u32(), file.u32()];
      start ??= offset;
      this.#chunks.push({ start, size, stored: file.at(offset, storedSize) });
      start += size;
    }
  }

  #readNodes(table: ByteReader): void {
    if (!hasMagic(table.data, MAGIC.nodeTable, table.skip(4))) {
      table.fail('corrupt', 'the table of nodes is missing');
    }
    const count = table.fits(table.vlq(), NODE_ROW_LEAST_BYTES);
    for (let id = 0; id < count; id++) {
      const name = table.vstring();
      // Its next sibling and its first child.
      table.skip(8);
      const [start, size] = [table.u32(), table.u32()];
      if (!this.#nodes.has(name)) this.#nodes.set(name, { id, start, size });
    }
  }
}

function expand(stored: ByteReader, out: Uint8Array): void {
  if (!hasMagic(stored.data, MAGIC.lz4, stored.offset)) return out.set(stored.bytes(out.length));
  // The magic, and the expanded size again.
  stored.skip(8);
  decodeLz4Block(stored, out);
}
