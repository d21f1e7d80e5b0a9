const END_MAGIC = 0x06054b50;
const END_BYTES = 22;
const ZIP64_LOCATOR_MAGIC = 0x07064b50;
const ZIP64_LOCATOR_BYTES = 20;
const ROW_BYTES = 46;

export interface ZipRow {
  readonly checksum: number;
  readonly isEncrypted: boolean;
}

/** What fflate does not tell of a zip's entries. Call it on a zip that fflate has listed. */
export function readZipDirectory(bytes: Uint8Array, count: number): ZipRow[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  let end = bytes.length - END_BYTES;
  while (u32(end) !== END_MAGIC) end--;
  const locator = end - ZIP64_LOCATOR_BYTES;
  const isZip64 = locator >= 0 && u32(locator) === ZIP64_LOCATOR_MAGIC;
  let next = u32(isZip64 ? u32(locator + 8) + 48 : end + 16);
  return Array.from({ length: count }, () => {
    const row = next;
    // A name, extra fields and a comment follow each row.
    next += ROW_BYTES + u16(row + 28) + u16(row + 30) + u16(row + 32);
    return { checksum: u32(row + 16), isEncrypted: (u16(row + 8) & 1) === 1 };
  });
}
