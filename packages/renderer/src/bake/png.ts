import { crc32, encodeText } from '@v/formats/internal';
import { hasAlpha } from './baked-image.js';
import type { Image } from './map-reader.js';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const COLOR_TYPES = { rgb: 2, rgba: 6 };
/** Each byte is stored as its difference from the one above. */
const FILTER_UP = 2;

function chunk(type: string, data: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(encodeText(type), 4);
  bytes.set(data, 8);
  view.setUint32(data.length + 8, crc32(bytes.subarray(4, -4)));
  return bytes;
}

const TOP_BITS = 0x80808080 | 0;

function filterRows({ width, height, data }: Image, withAlpha: boolean): Uint8Array<ArrayBuffer> {
  const channels = withAlpha ? 4 : 3;
  const size = height * (1 + width * channels);
  // A texel is written as one word, whose spare byte the next one overwrites.
  const out = new DataView(new ArrayBuffer(size + 1));
  const texels = new Int32Array(data.buffer, data.byteOffset, width * height);
  for (let y = 0, at = 0, to = 0; y < height; y++) {
    out.setUint8(to++, FILTER_UP);
    for (const end = at + width; at < end; at++, to += channels) {
      const texel = texels[at];
      const above = y > 0 ? texels[at - width] : 0;
      // Four subtractions at once, with no borrow from one byte to the next.
      const difference = ((texel | TOP_BITS) - (above & ~TOP_BITS)) ^ ((texel ^ ~above) & TOP_BITS);
      out.setInt32(to, difference, true);
    }
  }
  return new Uint8Array(out.buffer, 0, size);
}

/** Compresses with the platform’s own zlib, off the main thread. */
export async function encodePng(image: Image): Promise<Uint8Array<ArrayBuffer>> {
  const withAlpha = hasAlpha(image.data);
  const header = new DataView(new ArrayBuffer(13));
  header.setUint32(0, image.width);
  header.setUint32(4, image.height);
  header.setUint8(8, 8);
  header.setUint8(9, withAlpha ? COLOR_TYPES.rgba : COLOR_TYPES.rgb);
  const { readable, writable } = new CompressionStream('deflate');
  const writer = writable.getWriter();
  const [compressed] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(filterRows(image, withAlpha)),
    writer.close(),
  ]);
  const file = new Blob([
    SIGNATURE,
    chunk('IHDR', new Uint8Array(header.buffer)),
    chunk('IDAT', new Uint8Array(compressed)),
    chunk('IEND', new Uint8Array()),
  ]);
  return new Uint8Array(await file.arrayBuffer());
}
