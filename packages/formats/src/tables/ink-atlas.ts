import type { Vec4 } from '../cr2w/maths.js';
import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ReadOptions } from '../read-options.js';

export interface AtlasPart {
  readonly name: string;
  /** Left, top, right and bottom, from 0 to 1. */
  readonly rect: Vec4;
}

/** An `.inkatlas`: icons cut from one texture. */
export interface InkAtlas {
  /** The `.xbm` of the highest resolution. */
  readonly texture: string;
  readonly parts: readonly AtlasPart[];
}

export const RECT_SIDES = ['Left', 'Top', 'Right', 'Bottom'] as const;

function readPart(part: RedObject): AtlasPart {
  const uv = part.struct('clippingRectInUVCoords');
  const [left, top, right, bottom] = RECT_SIDES.map((side) => uv.number(side));
  return { name: part.string('partName'), rect: [left, top, right, bottom] };
}

/** Reads an `.inkatlas`. Older files keep the texture and its parts outside `slots`. */
export function readInkAtlas(bytes: Uint8Array, options: ReadOptions = {}): InkAtlas {
  const { root } = readCr2w(bytes, options, 'inkTextureAtlas');
  const holders = [...root.objects('slots'), root];
  const parts = holders.map((holder) => holder.objects('parts')).find(({ length }) => length > 0);
  return {
    texture: holders.find((holder) => holder.path('texture'))?.string('texture') ?? '',
    parts: parts?.map(readPart) ?? [],
  };
}
