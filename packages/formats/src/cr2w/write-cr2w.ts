import { ByteWriter } from '../bytes/byte-writer.js';
import { Cr2wEncoder } from './cr2w-encoder.js';
import { CR2W, TABLE, TABLE_ENTRY_BYTES } from './layout.js';
import type { RedNode } from './red-node.js';
import { joinCr2w } from './sections.js';

export interface WriteCr2wOptions {
  /** Resources to carry inside this one, by the path that refers to each. */
  readonly embedded?: readonly { readonly path: string; readonly root: RedNode }[];
  /** Keeps every `DataBuffer` in the body, as a file nested in another's buffer does. */
  readonly inlineBuffers?: boolean;
}

/** Writes a CR2W file. Buffers are stored uncompressed. */
export function writeCr2w(
  root: RedNode,
  { embedded = [], inlineBuffers = false }: WriteCr2wOptions = {},
): Uint8Array {
  const encoder = new Cr2wEncoder(inlineBuffers);
  encoder.names.indexOf('');
  encoder.objects.indexOf(root);
  const embeddedRows = embedded.map((file) => ({
    path: encoder.paths.indexOf(file.path) + 1,
    root: encoder.objects.indexOf(file.root),
  }));
  const exports = encoder.encodeObjects().map((row) => ({ ...row, flags: 0, parent: 0 }));
  return joinCr2w({
    stamp: new ByteWriter().u32(CR2W.version).u32(0).u64(0).u32(0).finish(),
    names: encoder.nameRows(),
    imports: encoder.importRows(
      0,
      embedded.map(({ path }) => path),
    ),
    properties: new Uint8Array(TABLE_ENTRY_BYTES[TABLE.properties]),
    exports,
    buffers: encoder.buffers.items,
    embedded: embeddedRows,
  });
}
