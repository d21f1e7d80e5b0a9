// The smallest writers of the formats that mods are downloaded in.
import { crc32 } from '@v/formats/internal';
import { fileMap } from './install-fixtures.js';

const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** RAR 5, with stored files. */
export function rar(files) {
  const number = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...number(n >> 7)]);
  function header(...fields) {
    const body = bytes(...fields);
    const sized = bytes(number(body.length), body);
    return bytes(u32(crc32(sized)), sized);
  }
  const entries = [...fileMap(files)].flatMap(([path, data]) => {
    const [size, name] = [number(data.length), Buffer.from(path)];
    const fields = [[2, 2], size, [4], size, [32], u32(crc32(data)), [0, 0], number(name.length)];
    return [header(...fields, name), data];
  });
  return bytes('Rar!\x1a\x07\x01\0', header([1, 0, 0]), ...entries, header([5, 0, 0]));
}

/** 7z, with each file copied in a block of its own. */
export function sevenZip(files) {
  const number = (n) => bytes([0xf0], u32(n));
  const map = fileMap(files);
  const [data, count] = [[...map.values()], [map.size]];
  const sizes = bytes(...data.map(({ length }) => number(length)));
  const names = Buffer.from([...map.keys()].map((path) => `${path}\0`).join(''), 'utf16le');
  const packed = bytes([6, 0], count, [9], sizes, [0]);
  const blocks = bytes([7, 11], count, [0], ...data.map(() => [1, 1, 0]), [12], sizes, [0]);
  const checksums = bytes([8, 10, 1], ...data.map((own) => u32(crc32(own))), [0]);
  const entries = bytes([5], count, [17], number(names.length + 1), [0], names, [0]);
  const header = bytes([1, 4], packed, blocks, checksums, [0], entries, [0]);
  const body = bytes(...data);
  const start = bytes(u32(body.length), u32(0), u32(header.length), u32(0), u32(crc32(header)));
  return bytes([0x37, 0x7a, 0xbc, 0xaf, 0x27, 0x1c, 0, 4], u32(crc32(start)), start, body, header);
}
