import type { RedObject } from '../cr2w/red-object.js';
import type { TextureFormat } from './texture.js';

/** The longest side of a texture or mask: the most that Direct3D 12, and so the game, allows. */
export const MAX_TEXTURE_SIZE = 16384;

/** Bytes per 4×4 block for the `bc` formats, and per texel for the rest. */
const UNIT_BYTES: Record<TextureFormat, number> = {
  bc1: 8,
  bc3: 16,
  bc4: 8,
  bc5: 16,
  bc6h: 16,
  bc7: 16,
  r8: 1,
  rg8: 2,
  rgba8: 4,
  rgba16: 8,
  rgba16f: 8,
  rgba32f: 16,
  r32f: 4,
};

export interface MipLayout {
  readonly width: number;
  readonly height: number;
  /** Texel rows in one stored row: 4 in a block-compressed format, else 1. */
  readonly rowHeight: number;
  readonly rowBytes: number;
  readonly bytes: number;
}

/** The size of mip `level` of a texture whose largest is `fullWidth` by `fullHeight`. */
export function mipLayout(
  format: TextureFormat,
  fullWidth: number,
  fullHeight: number,
  level = 0,
): MipLayout {
  const width = Math.max(fullWidth >> level, 1);
  const height = Math.max(fullHeight >> level, 1);
  const rowHeight = format.startsWith('bc') ? 4 : 1;
  const rowBytes = Math.ceil(width / rowHeight) * UNIT_BYTES[format];
  return { width, height, rowHeight, rowBytes, bytes: rowBytes * Math.ceil(height / rowHeight) };
}

export function checkTextureSize(
  owner: RedObject,
  widthName: string,
  heightName: string,
): [number, number] {
  const width = owner.number(widthName) >>> 0;
  const height = owner.number(heightName) >>> 0;
  if (width === 0 || height === 0) owner.fail(`an image of ${width}×${height} is empty`);
  if (Math.max(width, height) > MAX_TEXTURE_SIZE) {
    owner.fail(
      `an image of ${width}×${height} is over the limit of ${MAX_TEXTURE_SIZE} a side`,
      'limit',
    );
  }
  return [width, height];
}
