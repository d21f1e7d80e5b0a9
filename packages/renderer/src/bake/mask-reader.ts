import type { MultilayerSurface } from '../surface/surface.js';
import { maskSource } from '../textures/budget.js';
import type { Images } from './map-reader.js';
import type { Canvas, Span } from './rows.js';

/** One layer's mask along a span, a value per texel; nothing where the span has none of it. */
export type MaskReader = (layer: number, span: Span) => Float32Array | undefined;

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** Filters straight from the atlas, as the game does, so that no layer is ever decoded whole. */
export function createMaskReader(
  surface: MultilayerSurface,
  canvas: Canvas,
  images: Images,
): MaskReader | undefined {
  const source = maskSource(surface);
  const atlas = source && images.get(source, Infinity);
  if (!surface.mask || !atlas) return undefined;
  const { width, height, lowWidth, tileSize, tiles } = surface.mask.mask;
  const across = Math.ceil(width / tileSize);
  const coarseAcross = Math.ceil(lowWidth / tileSize);
  const coarseStart = 2 * across * Math.ceil(height / tileSize);
  const coarseness = Math.floor(width / lowWidth) || 1;
  const texelsPerPixel = width / canvas.width;
  const stride = 4 * atlas.width;
  const { data } = atlas;
  const values = new Float32Array(canvas.width);

  function readTile(
    descriptor: number,
    column: number,
    y: number,
    first: number,
    end: number,
  ): void {
    const shrinkX = 2 ** ((descriptor >>> 20) & 15);
    const shrinkY = 2 ** ((descriptor >>> 24) & 15);
    // A tile has a border of one texel, and a texel's value lies at its middle.
    const left =
      (descriptor & 1023) * (tileSize + 2) + 0.5 - Math.floor(column / shrinkX) * tileSize;
    const top = ((descriptor >>> 10) & 1023) * (tileSize + 2) + 0.5 + ((y / shrinkY) % tileSize);
    const row = Math.floor(top) * stride;
    const down = top - Math.floor(top);
    for (let pixel = first; pixel < end; pixel++) {
      const x = left + ((pixel + 0.5) * texelsPerPixel) / shrinkX;
      const at = row + 4 * Math.floor(x);
      const right = x - Math.floor(x);
      const upper = data[at] + (data[at + 4] - data[at]) * right;
      const lower = data[at + stride] + (data[at + stride + 4] - data[at + stride]) * right;
      values[pixel] = (upper + (lower - upper) * down) / 255;
    }
  }

  const firstPixelOf = (column: number): number =>
    Math.ceil((column * tileSize) / texelsPerPixel - 0.5);

  return (layer, { v, start, end }) => {
    const y = (1 - v) * height;
    const cellRow = Math.floor(y / tileSize);
    const bit = 1 << layer;
    let isPresent = false;
    for (
      let column = Math.floor(((start / 4) * texelsPerPixel) / tileSize);
      firstPixelOf(column) < end / 4;
      column++
    ) {
      let cell = 2 * (cellRow * across + column);
      if (!(tiles[cell + 1] & bit) && coarseAcross > 0) {
        cell =
          coarseStart +
          2 * (Math.floor(cellRow / coarseness) * coarseAcross + Math.floor(column / coarseness));
      }
      if (!(tiles[cell + 1] & bit)) continue;
      if (!isPresent) values.fill(0, start / 4, end / 4);
      isPresent = true;
      const descriptor = tiles[tiles[cell] + countBits(tiles[cell + 1] & (bit - 1))];
      readTile(
        descriptor,
        column,
        y,
        firstPixelOf(column),
        Math.min(firstPixelOf(column + 1), end / 4),
      );
    }
    return isPresent ? values : undefined;
  };
}
