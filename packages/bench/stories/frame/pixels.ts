import type { Picture } from './rule.js';

/** Channels that differ by less than this, of 255, look the same. */
const VISIBLE_STEP = 12;

/** A copy of a picture as it is now. Its canvas is drawn over when the controls change. */
export const pixelsOf = ({ canvas }: Picture): Uint8ClampedArray =>
  canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data;

function share(pixels: Uint8ClampedArray, test: (at: number) => boolean): number {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) if (test(at)) count++;
  return (4 * count) / pixels.length;
}

/** The share of two pictures' pixels that differ visibly. */
export function difference(first: Picture, second: Picture): number {
  const [a, b] = [pixelsOf(first), pixelsOf(second)];
  return share(a, (at) => [at, at + 1, at + 2].some((i) => Math.abs(a[i] - b[i]) > VISIBLE_STEP));
}

const HUES = {
  red: (r: number, g: number, b: number) => r > 2 * g && r > 2 * b && r > 60,
  teal: (r: number, g: number, b: number) => g > r + 40 && b > r + 25 && g > b - 25,
  blue: (r: number, g: number, b: number) => b > r + 60 && b > g + 40,
};

/** The share of a picture that has a hue. */
export function shareOf(picture: Picture, hue: keyof typeof HUES): number {
  const pixels = pixelsOf(picture);
  return share(pixels, (at) => HUES[hue](pixels[at], pixels[at + 1], pixels[at + 2]));
}
