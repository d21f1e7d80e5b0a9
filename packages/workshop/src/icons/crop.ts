import type { Pixels } from '@v/formats/pixels';

/** The share of an icon's side that its item fills. */
const FILL = 0.92;
/** Anything fainter, out of 255, does not count as the item's outline. */
const LEAST_ALPHA = 8;

/** The square round all that a picture shows, with the margin of an icon. */
function squareAround({
  width,
  height,
  data,
}: Pixels): { x: number; y: number; side: number } | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] < LEAST_ALPHA) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return undefined;
  const side = Math.max(right - left, bottom - top) / FILL;
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, side };
}

/** The source pixels under each of `size` steps along one axis, each with its share of the step. */
function boxFilter(
  start: number,
  length: number,
  size: number,
  limit: number,
): [at: number, share: number][][] {
  // A step narrower than a pixel still takes a whole one, which interpolates.
  const reach = Math.max(length / size, 1);
  return Array.from({ length: size }, (_, step) => {
    const from = start + ((step + 0.5) * length) / size - reach / 2;
    const taps: [number, number][] = [];
    for (let at = Math.max(Math.floor(from), 0); at < Math.min(from + reach, limit); at++)
      taps.push([at, (Math.min(at + 1, from + reach) - Math.max(at, from)) / reach]);
    return taps;
  });
}

/** Centres what a picture shows in a square of `size`. Nothing comes of a blank picture. */
export function cropToIcon(picture: Pixels, size: number): Pixels | undefined {
  const square = squareAround(picture);
  if (!square) return undefined;
  const columns = boxFilter(square.x, square.side, size, picture.width);
  const rows = boxFilter(square.y, square.side, size, picture.height);
  const source = picture.data;
  const data = new Uint8ClampedArray(size * size * 4);
  let to = 0;
  for (const row of rows) {
    for (const column of columns) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (const down of row) {
        for (const across of column) {
          const from = (down[0] * picture.width + across[0]) * 4;
          // Weighted by alpha, or the clear background would darken the outline.
          const weight = down[1] * across[1] * source[from + 3];
          red += weight * source[from];
          green += weight * source[from + 1];
          blue += weight * source[from + 2];
          alpha += weight;
        }
      }
      data[to++] = red / alpha;
      data[to++] = green / alpha;
      data[to++] = blue / alpha;
      data[to++] = alpha;
    }
  }
  return { width: size, height: size, data: new Uint8Array(data.buffer) };
}
