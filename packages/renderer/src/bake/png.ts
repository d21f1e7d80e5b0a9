import { crc32, encodeText } from '@v/formats';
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

function filterRows({ width, height, data }: Image, withAlpha: boolean): Uint8Array<ArrayBuffer> {
  const rows = new Uint8Array(height * (1 + width * (withAlpha ? 4 : 3)));
  const stride = 4 * width;
  let above: Uint8Array = new Uint8Array(stride);
  for (let y = 0, to = 0; y < height; y++) {
    const row = data.subarray(y * stride, (y + 1) * stride);
    rows[to++] = FILTER_UP;
    for (let at = 0; at < stride; at += 4) {
      rows[to++] = row[at] - above[at];
      rows[to++] = row[at + 1] - above[at + 1];
      rows[to++] = row[at + 2] - above[at + 2];
      if (withAlpha) rows[to++] = row[at + 3] - above[at + 3];
    }
    above = row;
  }
  return rows;
}

/** Compresses with the platform’s own zlib, off the main thread. */
export async function encodePng(image: Image): Promise<Uint8Array<ArrayBuffer>> {
  const withAlpha = hasAlpha(image.data);
  const header = new DataView(new ArrayBuffer(13));
  header.setUint32(0, image.width);
  header.setUint32(4, image.height);
  header.setUint8(8, 8);
  header.setUint8(9, withAlpha ? COLOR_TYPES.rgba : COLOR_TYPES.rgb);
  const stream = new Blob([filterRows(image, withAlpha)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const pixels = new Uint8Array(await new Response(stream).arrayBuffer());
  const file = new Blob([
    SIGNATURE,
    chunk('IHDR', new Uint8Array(header.buffer)),
    chunk('IDAT', pixels),
    chunk('IEND', new Uint8Array()),
  ]);
  return new Uint8Array(await file.arrayBuffer());
}
