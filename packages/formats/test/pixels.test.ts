import { decodeTexture } from '@v/formats/pixels';
import { expect, test } from 'vitest';

const solid4 = (value) => [value, value, 0, 0, 0, 0, 0, 0];
const redBc1 = [0x00, 0xf8, 0x00, 0xf8, 0, 0, 0, 0];

test.each([
  ['bc1', redBc1, [255, 0, 0, 255]],
  ['bc3', [...solid4(128), ...redBc1], [255, 0, 0, 128]],
  ['bc4', solid4(200), [200, 0, 0, 255]],
  ['bc5', [...solid4(10), ...solid4(20)], [10, 20, 0, 255]],
  ['rg8', [1, 2], [1, 2, 0, 255]],
  ['rgba16f', [0, 0x3c, 0, 0x40, 0, 0xbc, 0, 0x38], [255, 255, 0, 128]],
])('one texel of %s is RGBA', (format, bytes, rgba) => {
  const texture = { format, width: 1, height: 1, isGamma: false, mips: [Uint8Array.from(bytes)] };
  expect([...decodeTexture(texture).data]).toEqual(rgba);
  expect(() => decodeTexture({ ...texture, width: 8 })).toThrow(/needs \d+ bytes/);
});
