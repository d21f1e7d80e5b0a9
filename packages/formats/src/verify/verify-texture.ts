import type { RedObject } from '../cr2w/red-object.js';
import { RECT_SIDES } from '../tables/ink-atlas.js';
import { toTexture } from '../texture/read-texture.js';
import type { Expect } from './violation.js';

const DATA_ALIGNMENT = 8;
const BLOCK_SIDE = 4;
const ATLAS_SLOTS = 3;

export function verifyTexture(root: RedObject, expect: Expect): void {
  const { format, width, height } = toTexture(root);
  const blob = root.struct('renderTextureResource').struct('renderResourceBlobPC');
  const info = blob.struct('header').struct('textureInfo');
  const { length } = blob.buffer('textureData');
  const mips = blob.struct('header').objects('mipMapInfo');
  const end = mips.reduce((at, mip) => {
    const placement = mip.struct('placement');
    return placement.number('offset') === at ? at + placement.number('size') : NaN;
  }, 0);
  const rules = {
    'its stated sizes are not that of its data':
      info.number('textureDataSize') === length && info.number('sliceSize') === length,
    'its mips do not tile its data': mips.length === info.number('mipCount') && end === length,
    'it is not one slice': info.number('sliceCount') === 1,
    'its alignment is not 8': info.number('dataAlignment') === DATA_ALIGNMENT,
    'its sides are not whole blocks':
      !format.startsWith('bc') || (width % BLOCK_SIDE === 0 && height % BLOCK_SIDE === 0),
  };
  for (const [otherwise, holds] of Object.entries(rules)) expect(holds, 'texture', otherwise);
}

export function verifyAtlas(root: RedObject, expect: Expect): void {
  const slots = root.objects('slots');
  expect(slots.length === ATLAS_SLOTS, 'atlas', 'it does not have three slots');
  expect(!!slots[0]?.path('texture'), 'atlas', 'its first slot has no texture');
  const parts = slots[0]?.objects('parts') ?? [];
  const names = new Set(parts.map((part) => part.string('partName')));
  expect(names.size === parts.length, 'atlas', 'two of its parts share a name');
  for (const part of parts) {
    const rect = part.struct('clippingRectInUVCoords');
    const [left, top, right, bottom] = RECT_SIDES.map((side) => rect.number(side));
    const isInside =
      0 <= left && left < right && right <= 1 && 0 <= top && top < bottom && bottom <= 1;
    expect(isInside, 'atlas', `the part ${part.string('partName')} is not a rectangle within it`);
  }
}
