let crcTable: Int32Array | undefined;

/** CRC-64/XZ, in 32-bit halves. */
export function crc64(bytes: Uint8Array): bigint {
  const table = (crcTable ??= new Int32Array(
    BigUint64Array.from({ length: 256 }, (_, byte) => {
      let value = BigInt(byte);
      for (let bit = 0; bit < 8; bit++)
        value = (value >> 1n) ^ ((value & 1n) * 0xc96c5795d7870f42n);
      return value;
    }).buffer,
  ));
  let [low, high] = [-1, -1];
  for (let index = 0; index < bytes.length; index++) {
    const row = ((low ^ bytes[index]) & 0xff) * 2;
    low = table[row] ^ ((low >>> 8) | (high << 24));
    high = table[row + 1] ^ (high >>> 8);
  }
  return (BigInt(~high >>> 0) << 32n) | BigInt(~low >>> 0);
}
