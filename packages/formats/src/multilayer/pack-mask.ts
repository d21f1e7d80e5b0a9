import { mipLayout } from '../texture/mip-layout.js';
import type { MultilayerMask } from './multilayer.js';

const TILE = 14;
const CELL = TILE + 2;
const BLOCK = 4;
const BC4_BLOCK_BYTES = 8;

/**
 * Packs grey images into a mask, leaving out the tiles that are black and sharing those of one
 * flat value. Each layer has a byte per texel; its first row lies at v = 1.
 */
export function packMask(
  layers: readonly Uint8Array[],
  width: number,
  height: number,
): MultilayerMask {
  const across = Math.ceil(width / TILE);
  const cellCount = across * Math.ceil(height / TILE);
  // The coarse grid is as large as the fine one and empty.
  const words = new Array<number>(cellCount * 4).fill(0);
  const tiles: Uint8Array[] = [];
  const flatTiles = new Map<number, number>();
  for (let cell = 0; cell < cellCount; cell++) {
    words[cell * 2] = words.length;
    layers.forEach((layer, index) => {
      const tile = cutTile(
        layer,
        width,
        height,
        (cell % across) * TILE,
        Math.floor(cell / across) * TILE,
      );
      const isFlat = tile.every((value) => value === tile[0]);
      if (isFlat && tile[0] === 0) return;
      const number = (isFlat ? flatTiles.get(tile[0]) : undefined) ?? tiles.push(tile) - 1;
      if (isFlat) flatTiles.set(tile[0], number);
      words[cell * 2 + 1] |= 1 << index;
      words.push(number);
    });
  }

  const columns = Math.max(Math.ceil(Math.sqrt(tiles.length)), 1);
  const size = columns * CELL;
  const atlas = new Uint8Array(mipLayout('bc4', size, size).bytes);
  tiles.forEach((tile, number) => {
    for (let y = 0; y < CELL; y += BLOCK) {
      for (let x = 0; x < CELL; x += BLOCK) {
        const row = (Math.floor(number / columns) * CELL + y) / BLOCK;
        const column = ((number % columns) * CELL + x) / BLOCK;
        encodeBlock(tile, y * CELL + x, atlas, ((row * size) / BLOCK + column) * BC4_BLOCK_BYTES);
      }
    }
  });
  const descriptor = (number: number): number =>
    (number % columns) | (Math.floor(number / columns) << 10);
  return {
    layerCount: layers.length,
    width,
    height,
    lowWidth: width,
    lowHeight: height,
    tileSize: TILE,
    atlas: { format: 'bc4', width: size, height: size, isGamma: false, mips: [atlas] },
    tiles: Uint32Array.from(words, (word, index) =>
      index < cellCount * 4 ? word : descriptor(word),
    ),
  };
}

/** A tile and its border, which repeats the image's edge. */
function cutTile(
  layer: Uint8Array,
  width: number,
  height: number,
  left: number,
  top: number,
): Uint8Array {
  const tile = new Uint8Array(CELL * CELL);
  for (let y = 0; y < CELL; y++) {
    const row = Math.min(Math.max(top + y - 1, 0), height - 1) * width;
    for (let x = 0; x < CELL; x++)
      tile[y * CELL + x] = layer[row + Math.min(Math.max(left + x - 1, 0), width - 1)];
  }
  return tile;
}

/** BC4's index for each of the eight steps from a block's largest value down to its smallest. */
const STEP_INDEXES = [0, 2, 3, 4, 5, 6, 7, 1];

function encodeBlock(tile: Uint8Array, from: number, out: Uint8Array, at: number): void {
  const texel = (index: number): number => tile[from + (index >> 2) * CELL + (index & 3)];
  let [low, high] = [255, 0];
  for (let index = 0; index < 16; index++) {
    low = Math.min(low, texel(index));
    high = Math.max(high, texel(index));
  }
  out[at] = high;
  out[at + 1] = low;
  if (high === low) return;
  for (let half = 0; half < 2; half++) {
    let bits = 0;
    for (let index = 0; index < 8; index++) {
      bits |=
        STEP_INDEXES[Math.round((7 * (high - texel(half * 8 + index))) / (high - low))] <<
        (index * 3);
    }
    out.set([bits, bits >> 8, bits >> 16], at + 2 + half * 3);
  }
}
