import { ByteWriter } from '../bytes/byte-writer.js';
import { BUFFER_FLAGS } from '../cr2w/layout.js';
import { node, type RedNode, StoredBuffer } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import type { Pixels } from './decode-texture.js';
import { mipLayout } from './mip-layout.js';
import { COMPRESSIONS, RAW_FORMATS } from './stored-formats.js';
import type { Texture } from './texture.js';

export function textureNode({ format, width, height, isGamma, mips }: Texture): RedNode {
  const nameIn = (table: typeof COMPRESSIONS): string | undefined =>
    [...table].find(([, known]) => known === format)?.[0];
  const data = new ByteWriter();
  const mipInfos = mips.map((mip, level) => {
    const info = node('rendRenderTextureBlobMipMapInfo', {
      layout: node('rendRenderTextureBlobMemoryLayout', {
        rowPitch: ['Uint32', mipLayout(format, width, height, level).rowBytes],
        slicePitch: ['Uint32', mip.length],
      }),
      placement: node('rendRenderTextureBlobPlacement', {
        offset: ['Uint32', data.length || undefined],
        size: ['Uint32', mip.length],
      }),
    });
    data.bytes(mip);
    return info;
  });
  const blob = node('rendRenderTextureBlobPC', {
    header: node('rendRenderTextureBlobHeader', {
      version: ['Uint32', 2],
      sizeInfo: node('rendRenderTextureBlobSizeInfo', {
        width: ['Uint16', width],
        height: ['Uint16', height],
      }),
      textureInfo: node('rendRenderTextureBlobTextureInfo', {
        textureDataSize: ['Uint32', data.length],
        sliceSize: ['Uint32', data.length],
        dataAlignment: ['Uint32', 8],
        sliceCount: ['Uint16', 1],
        mipCount: ['Uint8', mips.length],
      }),
      mipMapInfo: ['array:rendRenderTextureBlobMipMapInfo', mipInfos],
      flags: ['Uint32', 1],
    }),
    textureData: [
      'serializationDeferredDataBuffer',
      new StoredBuffer(data.finish(), BUFFER_FLAGS.texture),
    ],
  });
  return node('CBitmapTexture', {
    width: ['Uint32', width],
    height: ['Uint32', height],
    setup: node('STextureGroupSetup', {
      rawFormat: ['ETextureRawFormat', nameIn(RAW_FORMATS)],
      compression: ['ETextureCompression', nameIn(COMPRESSIONS)],
      hasMipchain: ['Bool', mips.length > 1],
      isGamma: ['Bool', isGamma],
    }),
    renderTextureResource: node('rendRenderTextureResource', {
      renderResourceBlobPC: ['handle:IRenderResourceBlob', blob],
    }),
  });
}

/** The game's interface wants the bottom row first, and colours multiplied by their alpha. */
function toUiTexels({ width, height, data }: Pixels): Uint8Array {
  const texels = new Uint8Array(data.length);
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0, to = (height - 1 - y) * width * 4; x < width; x++, from += 4, to += 4) {
      const alpha = (texels[to + 3] = data[from + 3]);
      for (let c = 0; c < 3; c++) texels[to + c] = Math.round((data[from + c] * alpha) / 255);
    }
  }
  return texels;
}

/** Writes an icon atlas's `.xbm`, uncompressed, from sRGB pixels as a PNG holds them. */
export function writeUiTexture(image: Pixels): Uint8Array {
  const { width, height } = image;
  const mips = [toUiTexels(image)];
  const { className, properties } = textureNode({
    format: 'rgba8',
    width,
    height,
    isGamma: true,
    mips,
  });
  return writeCr2w(
    node(className, {
      cookingPlatform: ['ECookingPlatform', 'PLATFORM_PC'],
      ...properties,
      setup: node('STextureGroupSetup', {
        group: ['GpuWrapApieTextureGroup', 'TEXG_Generic_UI'],
        isStreamable: ['Bool', false],
        hasMipchain: ['Bool', false],
        isGamma: ['Bool', true],
        allowTextureDowngrade: ['Bool', false],
      }),
    }),
  );
}
