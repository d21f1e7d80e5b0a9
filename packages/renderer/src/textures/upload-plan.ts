import type { Texture, TextureFormat } from '@v/formats';
import { mipLayout } from '@v/formats/internal';

/** No map is served larger than this on a side. */
export const LARGEST_SIDE = 4096;
const BLOCK = 4;
const WITH_MIPS = 4 / 3;

/** Whether the GPU takes a block-compressed format as it is. */
export type FormatSupport = (texture: Pick<Texture, 'format' | 'isGamma'>) => boolean;

const PLAIN_FORMATS: readonly TextureFormat[] = ['r8', 'rg8', 'rgba8'];

/** How one texture reaches the GPU. */
export interface UploadPlan {
  readonly texture: Texture;
  /** The largest stored mip that is used. */
  readonly level: number;
  /** How often that mip is halved on the CPU, because the file has no smaller one. */
  readonly halvings: number;
  /** False when the stored bytes go to the GPU as they are. */
  readonly decode: boolean;
  readonly width: number;
  readonly height: number;
  /** Of GPU memory. */
  readonly bytes: number;
}

/** How many of a texture's mips, from the largest on, hold all the bytes that their size needs. */
export function countWholeMips({ format, width, height, mips }: Texture): number {
  const levels = Math.min(mips.length, Math.floor(Math.log2(Math.max(width, height))) + 1);
  let whole = 0;
  while (whole < levels && mips[whole].length >= mipLayout(format, width, height, whole).bytes)
    whole++;
  return whole;
}

/** The cheapest way to serve a texture with no side longer than `side`. */
export function planUpload(texture: Texture, side: number, supports: FormatSupport): UploadPlan {
  const { format, width: fullWidth, height: fullHeight } = texture;
  let wanted = 0;
  while (Math.max(fullWidth, fullHeight) >> wanted > side) wanted++;
  const level = Math.max(0, Math.min(wanted, countWholeMips(texture) - 1));
  const { width, height, bytes } = mipLayout(format, fullWidth, fullHeight, wanted);
  // WebGL refuses a compressed texture whose largest level is not whole blocks.
  const asStored =
    level === wanted &&
    (PLAIN_FORMATS.includes(format) ||
      (supports(texture) && width % BLOCK === 0 && height % BLOCK === 0));
  return {
    texture,
    level,
    halvings: wanted - level,
    decode: !asStored,
    width,
    height,
    bytes: Math.ceil((asStored ? bytes : width * height * 4) * WITH_MIPS),
  };
}
