import type { RedObject } from '../cr2w/red-object.js';
import { checkTextureSize, mipLayout } from './mip-layout.js';
import { COMPRESSIONS, RAW_FORMATS } from './stored-formats.js';
import type { Texture } from './texture.js';

const CAN_BE_GAMMA = new Set([
  'TCM_DXTNoAlpha',
  'TCM_DXTAlpha',
  'TCM_DXTAlphaLinear',
  'TCM_QualityColor',
  'TRF_TrueColor',
]);

/** Of a volume or an array, only the first slice's largest mip. */
export function toTexture(root: RedObject): Texture {
  const setup = root.struct('setup', 'STextureGroupSetup');
  const compression = setup.string('compression');
  const stored = compression === 'TCM_None' ? setup.string('rawFormat') : compression;
  const format =
    COMPRESSIONS.get(stored) ??
    RAW_FORMATS.get(stored) ??
    setup.fail(`the texture format ${stored} is not supported`, 'unsupported');
  const blob =
    root.struct('renderTextureResource').object('renderResourceBlobPC') ??
    root.object('renderResourceBlob') ??
    root.fail('the texture holds no image');

  // The root's own size is that of the source image, before any mip bias.
  const header = blob.struct('header');
  const [width, height] = checkTextureSize(header.struct('sizeInfo'), 'width', 'height');
  const chain = Array.from(
    { length: 32 - Math.clz32(Math.max(width, height)) },
    (_, level) => mipLayout(format, width, height, level).bytes,
  );
  const data = blob.buffer('textureData');
  const info = header.struct('textureInfo');
  const isFlat = header.struct('sizeInfo').number('depth') <= 1 && info.number('sliceCount') <= 1;
  // Mods can state fewer mips than they store, so a buffer of exactly the full chain is believed.
  const isFullChain = data.length === chain.reduce((sum, bytes) => sum + bytes);
  const mipCount = isFullChain
    ? chain.length
    : isFlat
      ? Math.max(info.number('mipCount') >>> 0, 1)
      : 1;

  // The mips must not keep the whole file alive, nor send it along in a message.
  const own = data.length === data.buffer.byteLength ? data : new Uint8Array(data);
  const mips: Uint8Array[] = [];
  let start = 0;
  for (const bytes of chain.slice(0, mipCount)) {
    if (start + bytes > own.length) break;
    mips.push(own.subarray(start, (start += bytes)));
  }
  if (mips.length === 0)
    blob.fail(`${data.length} bytes are too few for a ${width}×${height} ${format} image`);
  return {
    format,
    width,
    height,
    isGamma: setup.bool('isGamma') && CAN_BE_GAMMA.has(stored),
    mips,
  };
}
