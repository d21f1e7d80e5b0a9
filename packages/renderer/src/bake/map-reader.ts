import { srgbToLinear } from '../surface/color.js';
import type { MapSource, Rgba, SurfaceMap } from '../surface/surface.js';
import { decodeUpload } from '../textures/decode-upload.js';
import { planUpload } from '../textures/upload-plan.js';
import { filledRow, type Canvas, type Row, type RowReader, type Span } from './rows.js';

/** RGBA bytes, in the stored order of rows. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

const UNTILED: Rgba = [1, 1, 0, 0];
const PLAIN = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);
const GAMMA = PLAIN.map(srgbToLinear);

/** Decodes each texture once for each size that is asked of it. */
export class Images {
  /** The depot paths of the textures that did not decode. */
  readonly broken = new Set<string>();
  readonly #decoded = new Map<string, Image>();

  /** At the largest size that has no side longer than `side`. */
  get({ path, key, texture }: MapSource, side: number): Image | undefined {
    try {
      const upload = planUpload(texture, Math.max(side, 1), () => false);
      const id = `${upload.width} ${upload.height} ${key}`;
      let image = this.#decoded.get(id);
      if (!image) {
        const bands = decodeUpload(upload);
        let band = bands.next();
        while (!band.done) band = bands.next();
        image = { width: upload.width, height: upload.height, data: band.value };
        this.#decoded.set(id, image);
      }
      return image;
    } catch {
      // Decoders throw errors of their own kinds, and a texture costs only its own map.
      this.broken.add(path);
      return undefined;
    }
  }
}

const wrap = (index: number, size: number): number => ((index % size) + size) % size || 0;

/**
 * Bilinear and repeating. Every map lies square to the baked image, so two stored rows are blended
 * once, and each texel costs one more blend between columns that were worked out ahead.
 */
function readImage(
  { width, height, data }: Image,
  isGamma: boolean,
  tiling: Rgba,
  outWidth: number,
): RowReader {
  const [scaleU, scaleV, offsetU, offsetV] = tiling;
  const columns = new Int32Array(outWidth);
  const shares = new Float32Array(outWidth);
  for (let x = 0; x < outWidth; x++) {
    const position = (((x + 0.5) / outWidth) * scaleU + offsetU) * width - 0.5 || 0;
    columns[x] = 4 * wrap(Math.floor(position), width);
    shares[x] = position - Math.floor(position) || 0;
  }
  const colors = isGamma ? GAMMA : PLAIN;
  const stride = 4 * width;
  // The first texel comes again at the end, so that no blend has to wrap.
  const blended = new Float32Array(stride + 4);
  let blendedV = NaN;
  const row = new Float32Array(4 * outWidth);

  function blendRows(v: number): void {
    const position = (v * scaleV + offsetV) * height - 0.5;
    const share = position - Math.floor(position) || 0;
    const upper = stride * wrap(Math.floor(position), height);
    const lower = (upper + stride) % data.length;
    for (let at = 0; at < stride; at++) {
      const table = (at & 3) === 3 ? PLAIN : colors;
      const from = table[data[upper + at]];
      blended[at] = from + (table[data[lower + at]] - from) * share;
    }
    blended.copyWithin(stride, 0, 4);
    blendedV = v;
  }

  return (span) => {
    if (span.v !== blendedV) blendRows(span.v);
    blendColumns(row, blended, columns, shares, span);
    return row;
  };
}

function blendColumns(
  row: Row,
  stored: Row,
  columns: Int32Array,
  shares: Float32Array,
  { start, end }: Span,
): void {
  for (let at = start; at < end; at += 4) {
    const from = columns[at >> 2];
    const share = shares[at >> 2];
    const red = stored[from];
    const green = stored[from + 1];
    const blue = stored[from + 2];
    const alpha = stored[from + 3];
    row[at] = red + (stored[from + 4] - red) * share;
    row[at + 1] = green + (stored[from + 5] - green) * share;
    row[at + 2] = blue + (stored[from + 6] - blue) * share;
    row[at + 3] = alpha + (stored[from + 7] - alpha) * share;
  }
}

export function createCanvas(width: number, height: number, images: Images): Canvas {
  function reader({ source, texel }: SurfaceMap, tiling = UNTILED): RowReader {
    // A tiled map is read from the mip whose texels are about the size of the baked ones.
    const repeats = Math.max(Math.abs(tiling[0]), Math.abs(tiling[1]), 1) || 1;
    const image = source && images.get(source, (Math.SQRT2 * Math.max(width, height)) / repeats);
    if (image) return readImage(image, source.texture.isGamma, tiling, width);
    const row = filledRow(width, texel);
    return () => row;
  }
  return { width, height, reader };
}
