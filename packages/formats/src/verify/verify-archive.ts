import type { ByteReader } from '../bytes/byte-reader.js';
import { crc64 } from '../archive/crc64.js';
import * as layout from '../archive/layout.js';
import { splitSegments } from '../archive/write-archive.js';
import { hashPath } from '../bytes/depot-path.js';
import { decompressKark } from '../bytes/kark.js';
import { hasMagic } from '../bytes/text.js';
import type { ReadOptions } from '../read-options.js';
import type { Expect } from './violation.js';

/** An archive's header and index, and each entry's segments against its own buffer table. */
export function verifyArchive(
  file: ByteReader,
  options: ReadOptions & { readonly strict?: boolean },
  expect: Expect,
): void {
  const header = file.at(layout.INDEX_POSITION_OFFSET);
  const index = file.at(Number(header.u64()), header.u32());
  const stated = Number(file.at(layout.FILE_SIZE_OFFSET).u64());
  expect(stated === file.end, 'archive-index', 'its stated size is not its length');
  const isPaged = index.offset % layout.PAGE_BYTES === 0 && file.end % layout.PAGE_BYTES === 0;
  expect(isPaged, 'archive-index', 'its index does not start and end on a page');
  index.skip(8);
  const crc = index.u64();
  const checked = file.data.subarray(index.offset, index.end);
  expect(crc === crc64(checked), 'checksum', "the index's checksum is wrong");
  const [fileCount, segmentCount, dependencyCount] = [index.u32(), index.u32(), index.u32()];
  const entries = index.take(fileCount * layout.ENTRY_BYTES);
  const segments = index.take(segmentCount * layout.SEGMENT_BYTES);
  expect(index.remaining === dependencyCount * 8, 'archive-index', "the index's size is wrong");

  for (let previous = -1n; entries.remaining;) {
    const entry = entries.take(layout.ENTRY_BYTES);
    const [hash, time] = [entry.u64(), entry.u64()];
    const [inlineCount, first, end] = [entry.u32(), entry.u32(), entry.u32()];
    const name = `entry ${hashPath(hash)}`;
    if (options.strict) expect(hash > previous, 'archive-index', `${name} is out of order`);
    previous = hash;
    expect(time !== 0n, 'archive-entry', `${name} has no time`);
    const rows = segments.at(segments.offset + first * layout.SEGMENT_BYTES);
    const [body, ...buffers] = Array.from(
      { length: rows.fits(Math.max(end - first, 1), layout.SEGMENT_BYTES) },
      () => ({ stored: file.at(Number(rows.u64())).bytes(rows.u32()), size: rows.u32() }),
    );
    const isRaw = body.stored.length === body.size;
    const bytes = isRaw ? body.stored : decompressKark(body.stored, options);
    if (!hasMagic(bytes, 'CR2W')) continue;
    const wanted = splitSegments(bytes).map(({ storedSize, size }) => [storedSize, size]);
    const found = [
      [bytes.length, body.size],
      ...buffers.map((one) => [one.stored.length, one.size]),
    ];
    expect(String(found) === String(wanted), 'archive-entry', `${name} is not cut at its buffers`);
    const isInline = inlineCount === Math.max(buffers.length - 1, 0);
    expect(isInline, 'archive-entry', `${name} has the wrong count of inline buffers`);
  }
}
