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

const decodeBlock = (format, bytes) =>
  decodeTexture({ format, width: 4, height: 4, isGamma: false, mips: [Uint8Array.from(bytes)] })
    .data;
const channelOf = (rgba, channel) => [...rgba].filter((_, at) => at % 4 === channel);
/** Indexes 0 to 7, twice. */
const counting = [0x88, 0xc6, 0xfa, 0x88, 0xc6, 0xfa];

test.each([
  ['bc4', 0, (block) => block],
  ['bc5', 1, (block) => [...solid4(0), ...block]],
  ['bc3', 3, (block) => [...block, ...redBc1]],
])('all 16 texels of a %s block follow their indexes, in both modes', (format, channel, wrap) => {
  const eight = [70, 0, 60, 50, 40, 30, 20, 10];
  const six = [10, 60, 20, 30, 40, 50, 0, 255];
  for (const steps of [eight, six]) {
    const block = wrap([steps[0], steps[1], ...counting]);
    expect(channelOf(decodeBlock(format, block), channel)).toEqual([...steps, ...steps]);
  }
});

test('rising end colours make the fourth transparent in BC1, but not in BC3', () => {
  const blackToWhite = [0, 0, 0xff, 0xff, 0xe4, 0, 0, 0];
  const firstRow = (rgba, channel) => channelOf(rgba, channel).slice(0, 4);
  expect(firstRow(decodeBlock('bc1', blackToWhite), 0)).toEqual([0, 255, 128, 0]);
  expect(firstRow(decodeBlock('bc1', blackToWhite), 3)).toEqual([255, 255, 255, 0]);
  expect(firstRow(decodeBlock('bc3', [...solid4(9), ...blackToWhite]), 0)).toEqual([
    0, 255, 85, 170,
  ]);
});
