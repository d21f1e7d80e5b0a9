// BC1, BC3, BC4 and BC5. The codec that decodes BC6H and BC7 has these too, but it drops the top 16
// index bits of every BC4 block, and so of BC3's alpha and of BC5.

const OPAQUE = 0xff000000;

/** Fills or adds to 16 RGBA texels, one 32-bit word each, from the block at `at`. */
type DecodeBlock = (stored: Uint8Array, at: number, texels: Int32Array) => void;

const palette = new Int32Array(8);

/** A colour `share` of the way between two of 5, 6 and 5 bits. */
function mix565(from: number, to: number, share: number): number {
  const red = (from >> 11) + ((to >> 11) - (from >> 11)) * share;
  const green = ((from >> 5) & 63) + (((to >> 5) & 63) - ((from >> 5) & 63)) * share;
  const blue = (from & 31) + ((to & 31) - (from & 31)) * share;
  return (
    (red * (255 / 31) + 0.5) | ((green * (255 / 63) + 0.5) << 8) | ((blue * (255 / 31) + 0.5) << 16)
  );
}

/** Only BC1, which is opaque, has the mode with a transparent fourth colour. */
function setColors(stored: Uint8Array, at: number, texels: Int32Array, alpha: number): void {
  const first = stored[at] | (stored[at + 1] << 8);
  const second = stored[at + 2] | (stored[at + 3] << 8);
  const hasFour = first > second || alpha === 0;
  palette[0] = mix565(first, second, 0) | alpha;
  palette[1] = mix565(first, second, 1) | alpha;
  palette[2] = mix565(first, second, hasFour ? 1 / 3 : 1 / 2) | alpha;
  palette[3] = hasFour ? mix565(first, second, 2 / 3) | alpha : 0;
  for (let texel = 0; texel < 16; texel++) {
    texels[texel] = palette[(stored[at + 4 + (texel >> 2)] >> ((texel & 3) * 2)) & 3];
  }
}

/** Adds one channel, `shift` bits up. */
function addChannel(stored: Uint8Array, at: number, texels: Int32Array, shift: number): void {
  const first = stored[at];
  const second = stored[at + 1];
  const steps = first > second ? 7 : 5;
  palette[0] = first;
  palette[1] = second;
  palette[6] = 0;
  palette[7] = 255;
  for (let step = 1; step < steps; step++)
    palette[step + 1] = first + ((second - first) * step) / steps + 0.5;
  for (let texel = 0, from = at + 2; texel < 16; from += 3) {
    let bits = stored[from] | (stored[from + 1] << 8) | (stored[from + 2] << 16);
    for (const end = texel + 8; texel < end; texel++, bits >>= 3)
      texels[texel] |= palette[bits & 7] << shift;
  }
}

const image =
  (blockBytes: number, decodeBlock: DecodeBlock) =>
  (stored: Uint8Array, width: number, height: number): Uint8Array => {
    const rgba = new Int32Array(width * height);
    const texels = new Int32Array(16);
    for (let top = 0, at = 0; top < height; top += 4) {
      const rows = Math.min(height - top, 4);
      for (let left = 0; left < width; left += 4, at += blockBytes) {
        decodeBlock(stored, at, texels);
        const columns = Math.min(width - left, 4);
        for (let y = 0; y < rows; y++) {
          for (let x = 0; x < columns; x++) rgba[(top + y) * width + left + x] = texels[y * 4 + x];
        }
      }
    }
    return new Uint8Array(rgba.buffer);
  };

export const decodeBc1 = image(8, (stored, at, texels) => setColors(stored, at, texels, OPAQUE));

export const decodeBc3 = image(16, (stored, at, texels) => {
  setColors(stored, at + 8, texels, 0);
  addChannel(stored, at, texels, 24);
});

export const decodeBc4 = image(8, (stored, at, texels) => addChannel(stored, at, clear(texels), 0));

export const decodeBc5 = image(16, (stored, at, texels) => {
  addChannel(stored, at, clear(texels), 0);
  addChannel(stored, at + 8, texels, 8);
});

/** A loop, because `fill` costs more than the rest of a block. */
function clear(texels: Int32Array): Int32Array {
  for (let texel = 0; texel < 16; texel++) texels[texel] = OPAQUE;
  return texels;
}
