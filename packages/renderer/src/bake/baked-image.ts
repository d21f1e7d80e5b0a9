import { linearToSrgb } from '../surface/color.js';
import type { Rgba } from '../surface/surface.js';
import { saturate, type Row, type Span } from './rows.js';

/** One input of a PBR material: an image, or one value where the image would be all the same. */
export interface BakedMap {
  /** RGBA bytes. The first row is at glTF's v = 0, which is the game's v = 1. */
  readonly image?: { readonly width: number; readonly height: number; readonly data: Uint8Array };
  /** Linear, and to be multiplied with the image. A normal map's is flat. */
  readonly factor: Rgba;
}

/** How a row's floats become bytes. */
export type Encoding = 'srgb' | 'linear' | 'normal';

const LEVELS = 4095;
const table = (encode: (value: number) => number): Uint8Array =>
  Uint8Array.from({ length: LEVELS + 1 }, (_, level) => Math.round(255 * encode(level / LEVELS)));
const TABLES = { srgb: table(linearToSrgb), linear: table((value) => value) };

export function hasAlpha(rgba: Uint8Array): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] !== 255) return true;
  return false;
}

/** Collects shaded spans into an image. */
export class ImageWriter {
  readonly #words: Uint32Array;
  readonly #bytes: Uint8Array;
  /** The runs that were written, as first and past-the-last texel. */
  readonly #runs: number[] = [];
  readonly #sums = new Float64Array(4);
  #first?: Rgba;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly encoding: Encoding,
  ) {
    this.#words = new Uint32Array(width * height);
    this.#bytes = new Uint8Array(this.#words.buffer);
  }

  write(row: Row, y: number, { start, end }: Span): void {
    const bytes = this.#bytes;
    const offset = 4 * y * this.width;
    const colors = this.encoding === 'srgb' ? TABLES.srgb : TABLES.linear;
    const scale = this.encoding === 'normal' ? 0.5 : 1;
    const bias = 1 - scale;
    for (let at = start; at < end; at += 4) {
      bytes[offset + at] = colors[(saturate(row[at] * scale + bias) * LEVELS + 0.5) | 0];
      bytes[offset + at + 1] = colors[(saturate(row[at + 1] * scale + bias) * LEVELS + 0.5) | 0];
      bytes[offset + at + 2] = colors[(saturate(row[at + 2] * scale + bias) * LEVELS + 0.5) | 0];
      bytes[offset + at + 3] = this.encoding === 'srgb' ? saturate(row[at + 3]) * 255 + 0.5 : 255;
    }
    const middle = offset + start + 4 * ((end - start) >> 3);
    for (let channel = 0; channel < 4; channel++) this.#sums[channel] += bytes[middle + channel];
    this.#first ??= [
      saturate(row[start]),
      saturate(row[start + 1]),
      saturate(row[start + 2]),
      saturate(row[start + 3]),
    ];
    this.#runs.push((offset + start) / 4, (offset + end) / 4);
  }

  finish(): BakedMap {
    const words = this.#words;
    const runs = this.#runs;
    let varies = false;
    for (let run = 0; run < runs.length && !varies; run += 2) {
      for (let at = runs[run]; at < runs[run + 1]; at++) varies ||= words[at] !== words[runs[0]];
    }
    if (!varies) return { factor: this.#first ?? [1, 1, 1, 1] };

    // What no triangle uses takes a typical value, so that it does not darken the small mips.
    const [typical] = new Uint32Array(
      Uint8Array.from(this.#sums, (sum) => Math.round((2 * sum) / runs.length)).buffer,
    );
    for (let run = 0; run <= runs.length; run += 2)
      words.fill(typical, runs[run - 1] ?? 0, runs[run]);
    return {
      image: { width: this.width, height: this.height, data: this.#bytes },
      factor: [1, 1, 1, 1],
    };
  }
}
