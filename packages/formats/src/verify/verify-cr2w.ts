import type { ByteReader } from '../bytes/byte-reader.js';
import { crc32 } from '../bytes/hash.js';
import { isKark, karkSize } from '../bytes/kark.js';
import { CR2W, TABLE } from '../cr2w/layout.js';
import { headerCrc, readEntries, readTable } from '../cr2w/sections.js';
import type { Expect } from './violation.js';

/** The container: checksums, and parts that follow each other with no gap. */
export function verifyCr2w(file: ByteReader, expect: Expect): void {
  const word = (at: number): number => file.at(at).u32();
  expect(word(CR2W.versionAt) === CR2W.version, 'layout', `its version is not ${CR2W.version}`);
  expect(word(CR2W.crcAt) === headerCrc(file.data), 'checksum', "the header's checksum is wrong");

  let end: number = CR2W.headerBytes;
  const follows = (what: string, start: number, size: number): void => {
    expect(start === end, 'layout', `${what} starts at byte ${start}, not ${end}`);
    end = start + size;
  };
  for (const [name, index] of Object.entries(TABLE)) {
    const table = readTable(file, index);
    if (table.remaining) follows(`the table of ${name}`, table.offset, table.remaining);
    const stated = word(CR2W.tablesAt + index * CR2W.tableHeaderBytes + 8);
    const crc = crc32(table.bytes(table.remaining));
    expect(crc === stated, 'checksum', `the checksum of the table of ${name} is wrong`);
  }
  readEntries(file, TABLE.exports, (row) => {
    row.skip(8);
    const size = row.u32();
    follows('an object', row.u32(), size);
  });
  expect(word(CR2W.objectsEndAt) === end, 'layout', 'its objects do not end where it says');
  readEntries(file, TABLE.buffers, (row) => {
    row.skip(8);
    const [start, storedSize, size, crc] = [row.u32(), row.u32(), row.u32(), row.u32()];
    follows('a buffer', start, storedSize);
    const stored = file.at(start).bytes(storedSize);
    expect(crc32(stored) === crc, 'checksum', "a buffer's checksum is wrong");
    const fits = isKark(stored)
      ? karkSize(stored) === size && storedSize < size
      : storedSize === size;
    expect(fits, 'buffer', 'a buffer is neither raw nor compressed from its stated size');
  });
  const isExact = word(CR2W.buffersEndAt) === end && end === file.end;
  expect(isExact, 'layout', 'its buffers do not end where it says');
}
