import type { TextureFormat } from '@v/formats';
import { mipLayout } from '@v/formats/internal';
import {
  type CompressedPixelFormat,
  CompressedTexture,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NoColorSpace,
  RED_GREEN_RGTC2_Format,
  RED_RGTC1_Format,
  RedFormat,
  RepeatWrapping,
  RGBA_BPTC_Format,
  RGBA_S3TC_DXT1_Format,
  RGBA_S3TC_DXT5_Format,
  RGBAFormat,
  RGFormat,
  SRGBColorSpace,
  type Texture as GpuTexture,
  type WebGLRenderer,
} from 'three';
import type { Rgba } from '../surface/surface.js';
import { countWholeMips, type FormatSupport, type UploadPlan } from './upload-plan.js';
import { waitFor, type Work } from '../work.js';

interface BlockFormat {
  readonly three: CompressedPixelFormat;
  readonly extension: string;
  /** What its sRGB form needs. A format without one is never gamma. */
  readonly gammaExtension?: string;
}

const S3TC = {
  extension: 'WEBGL_compressed_texture_s3tc',
  gammaExtension: 'WEBGL_compressed_texture_s3tc_srgb',
};
const RGTC = { extension: 'EXT_texture_compression_rgtc' };
const BPTC = {
  extension: 'EXT_texture_compression_bptc',
  gammaExtension: 'EXT_texture_compression_bptc',
};

const BLOCK_FORMATS: Partial<Record<TextureFormat, BlockFormat>> = {
  bc1: { three: RGBA_S3TC_DXT1_Format, ...S3TC },
  bc3: { three: RGBA_S3TC_DXT5_Format, ...S3TC },
  bc4: { three: RED_RGTC1_Format, ...RGTC },
  bc5: { three: RED_GREEN_RGTC2_Format, ...RGTC },
  bc7: { three: RGBA_BPTC_Format, ...BPTC },
};

/** What a renderer's GPU takes. Without a renderer, every format is assumed until one is seen. */
export const formatSupport =
  (renderer?: WebGLRenderer): FormatSupport =>
  ({ format, isGamma }) => {
    const block = BLOCK_FORMATS[format];
    const extension = (isGamma && block?.gammaExtension) || block?.extension;
    return extension !== undefined && (renderer?.extensions.has(extension) ?? true);
  };

export const takesEveryFormat = (renderer: WebGLRenderer): boolean =>
  [S3TC.extension, S3TC.gammaExtension, RGTC.extension, BPTC.extension].every((name) =>
    renderer.extensions.has(name),
  );

function wrapStored({ texture, level, width, height }: UploadPlan): GpuTexture {
  const mipmaps = texture.mips.slice(level, countWholeMips(texture)).map((data, index) => {
    const layout = mipLayout(texture.format, texture.width, texture.height, level + index);
    return { data: data.subarray(0, layout.bytes), width: layout.width, height: layout.height };
  });
  const block = BLOCK_FORMATS[texture.format];
  if (block) return new CompressedTexture(mipmaps, width, height, block.three);
  const format =
    texture.format === 'r8' ? RedFormat : texture.format === 'rg8' ? RGFormat : RGBAFormat;
  const plain = new DataTexture(mipmaps[0].data, width, height, format);
  if (mipmaps.length > 1) plain.mipmaps = mipmaps;
  // One row is a ramp, which is read at its finest.
  else plain.generateMipmaps = height > 1;
  return plain;
}

/** A planned upload as a three.js texture. It yields while it decodes, and throws if that fails. */
export function* createGpuTexture(upload: UploadPlan): Work<GpuTexture> {
  const { format, isGamma } = upload.texture;
  if (countWholeMips(upload.texture) === 0)
    throw new Error('it holds fewer texels than its size needs');
  let made: GpuTexture;
  if (upload.decode) {
    // Most GPUs never need the decoder, so it is fetched only now.
    const { decodeUpload } = yield* waitFor(import('./decode-upload.js'));
    const texels = yield* decodeUpload(upload);
    made = new DataTexture(texels, upload.width, upload.height);
    made.generateMipmaps = true;
  } else {
    made = wrapStored(upload);
  }
  const canBeGamma = format === 'rgba8' || BLOCK_FORMATS[format]?.gammaExtension !== undefined;
  made.colorSpace = isGamma && canBeGamma ? SRGBColorSpace : NoColorSpace;
  made.wrapS = made.wrapT = RepeatWrapping;
  made.magFilter = LinearFilter;
  made.minFilter =
    made.generateMipmaps || made.mipmaps.length > 0 ? LinearMipmapLinearFilter : LinearFilter;
  made.needsUpdate = true;
  return made;
}

/** One texel, for an input that has no texture. */
export function createTexel(texel: Rgba): DataTexture {
  const made = new DataTexture(Uint8Array.from(texel, (channel) => Math.round(channel * 255)));
  made.needsUpdate = true;
  return made;
}
