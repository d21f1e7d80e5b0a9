import { readMaterialResource } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { decodeTexture } from '@v/formats/pixels';
import { packMask } from '@v/formats/internal';
import { decode as decodePng } from 'fast-png';
import { expect, test } from 'vitest';
import { corpusBytes, hasCorpus } from '@v/test-support/corpus';
import { createMaskReader } from '../src/bake/mask-reader.js';

/** Gives a layer's row at a picture's size, 0 to 255, where row 0 lies at v = 1. */
function rowsOf(mask, atlas, { width, height }) {
  const read = createMaskReader({ mask: { mask } }, { width, height }, { get: () => atlas });
  return (layer, y) =>
    read(layer, { v: 1 - (y + 0.5) / height, start: 0, end: width * 4 })?.map(
      (value) => value * 255,
    ) ?? new Float32Array(width);
}

test('a packed mask gives its layers back', () => {
  const size = { width: 40, height: 30 };
  const paint = (value) =>
    Uint8Array.from({ length: 1200 }, (_, i) => value(i % 40, Math.floor(i / 40)));
  const layers = [
    paint(() => 255),
    paint((x, y) => x * 4 + y),
    paint((x, y) => (x > 30 && y < 5 ? 200 : 0)),
  ];
  const mask = packMask(layers, size.width, size.height);
  const row = rowsOf(mask, decodeTexture(mask.atlas), size);
  layers.forEach((layer, index) => {
    const errors = layer.map((value, i) =>
      Math.abs(value - row(index, Math.floor(i / 40))[i % 40]),
    );
    expect(Math.max(...errors)).toBeLessThanOrEqual(2);
  });
});

test.skipIf(!hasCorpus)('a real mask gives the pictures that it was made from', () => {
  const { mask } = readMaterialResource(corpusBytes(/b4_streetpunkjacket\.mlmask$/), {
    decompress,
  });
  const atlas = decodeTexture(mask.atlas);
  expect(mask.layerCount).toBe(20);
  for (let layer = 0; layer < 20; layer++) {
    const png = decodePng(corpusBytes(new RegExp(`b4_streetpunkjacket_${layer}\\.png$`)));
    const row = rowsOf(mask, atlas, png);
    let worst = 0;
    for (let y = 0; y < png.height; y += 7) {
      row(layer, y).forEach((value, x) => {
        const theirs = png.data[(y * png.width + x) * png.channels];
        worst = Math.max(worst, Math.abs(value - theirs));
      });
    }
    // A block holds eight levels, so a hard edge is off by up to one step.
    expect(worst, `layer ${layer}`).toBeLessThan(255 / 7);
  }
});
