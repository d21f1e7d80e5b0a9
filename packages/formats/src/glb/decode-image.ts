import { convertIndexedToRgb, decode as decodePng } from 'fast-png';
import { decode as decodeJpeg } from 'jpeg-js';

/** RGBA bytes, top row first. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

function pngToRgba(bytes: Uint8Array): Image {
  const png = decodePng(bytes);
  const { width, height, palette } = png;
  if (png.depth < 8 && !palette) throw new Error(`${png.depth}-bit greys are not supported`);
  const [samples, channels] = palette
    ? [convertIndexedToRgb(png), palette[0].length]
    : [png.data, png.channels];
  const shift = samples instanceof Uint16Array ? 8 : 0;
  const colorStep = channels < 3 ? 0 : 1;
  const data = new Uint8Array(4 * width * height);
  for (let from = 0, to = 0; to < data.length; from += channels, to += 4) {
    data[to] = samples[from] >> shift;
    data[to + 1] = samples[from + colorStep] >> shift;
    data[to + 2] = samples[from + 2 * colorStep] >> shift;
    data[to + 3] = channels % 2 === 0 ? samples[from + channels - 1] >> shift : 255;
  }
  return { width, height, data };
}

/** Decodes either kind of picture that plain glTF allows. Throws for any other. */
export function decodeImage(bytes: Uint8Array, mimeType: string): Image {
  if (mimeType === 'image/png') return pngToRgba(bytes);
  if (mimeType === 'image/jpeg')
    return decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 });
  throw new Error(`it is ${mimeType || 'of no known type'}, and only PNG and JPEG are read`);
}
