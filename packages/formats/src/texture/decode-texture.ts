// This build carries its wasm inline, so it needs no file or fetch in any runtime or bundle.
import codec from '@arkntools/unity-js-tools-wasm/index.browser.js';
import { halfFloats } from '../bytes/half.js';
import { copyAs } from '../bytes/typed-copy.js';
import { FormatError } from '../errors.js';
import { decodeBc1, decodeBc3, decodeBc4, decodeBc5 } from './decode-blocks.js';
import { mipLayout } from './mip-layout.js';
import type { Texture, TextureFormat } from './texture.js';

/** RGBA bytes in stored row order. As on a GPU, absent colours are 0 and absent alpha is 255. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

type Decode = (stored: Uint8Array, width: number, height: number) => Uint8Array;

/** The codec gives BGRA. */
const blocks =
  (decode: Decode): Decode =>
  (stored, width, height) => {
    const data = decode(stored, width, height);
    for (let at = 0; at < data.length; at += 4) {
      const blue = data[at];
      data[at] = data[at + 2];
      data[at + 2] = blue;
    }
    return data;
  };

const texels =
  (channels: number, toBytes: (stored: Uint8Array) => ArrayLike<number>): Decode =>
  (stored, width, height) => {
    const values = toBytes(stored);
    const data = new Uint8ClampedArray(width * height * 4);
    for (let texel = 0; texel < width * height; texel++) {
      data[texel * 4 + 3] = 255;
      for (let k = 0; k < channels; k++) data[texel * 4 + k] = values[texel * channels + k];
    }
    return new Uint8Array(data.buffer);
  };

const floats = (stored: Uint8Array): Float32Array =>
  copyAs(Float32Array, stored).map((value) => value * 255);

const DECODERS: Record<TextureFormat, Decode> = {
  bc1: decodeBc1,
  bc3: decodeBc3,
  bc4: decodeBc4,
  bc5: decodeBc5,
  bc6h: blocks(codec.decodeBc6Unsigned),
  bc7: blocks(codec.decodeBc7),
  r8: texels(1, (stored) => stored),
  rg8: texels(2, (stored) => stored),
  rgba8: (stored) => new Uint8Array(stored),
  rgba16: texels(4, (stored) => copyAs(Uint16Array, stored).map((value) => value >> 8)),
  rgba16f: texels(4, (stored) =>
    Float32Array.from(copyAs(Uint16Array, stored), (bits) => halfFloats()[bits] * 255),
  ),
  rgba32f: texels(4, floats),
  r32f: texels(1, floats),
};

/** Decodes one mip on the CPU. Floats are clamped to between 0 and 1. */
export function decodeTexture(texture: Texture, level = 0): Pixels {
  const { width, height, bytes } = mipLayout(texture.format, texture.width, texture.height, level);
  const stored = texture.mips[level]?.subarray(0, bytes);
  if (stored?.length !== bytes) {
    throw new FormatError(
      'truncated',
      `mip ${level} of a ${texture.format} texture needs ${bytes} bytes`,
    );
  }
  return { width, height, data: DECODERS[texture.format](stored, width, height) };
}
