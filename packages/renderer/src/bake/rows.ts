import type { Rgba, SurfaceMap } from '../surface/surface.js';

/** Four floats for each texel of one row of the baked image. */
export type Row = Float32Array;

/** The part of a row that is being baked. */
export interface Span {
  /** The row's v, as the game stores UVs. */
  v: number;
  /** Offsets into a `Row`, so multiples of four. */
  start: number;
  end: number;
}

/** Gives a map's linear values along a span. The row is its own, and is not to be changed. */
export type RowReader = (span: Span) => Row;

/** Where a surface's shader leaves its results. */
export interface Shaded {
  /** Linear colour and alpha. */
  readonly color: Row;
  /** A unit vector in tangent space. */
  readonly normal: Row;
  /** Roughness in G and metalness in B, as glTF has them. */
  readonly finish: Row;
  readonly glow: Row;
}

export type RowShader = (span: Span, out: Shaded) => void;

/** What a shader is built against. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  /** `tiling` is scale in u and v, then offset in u and v. */
  reader(map: SurfaceMap, tiling?: Rgba): RowReader;
}

export const saturate = (value: number): number => (value > 0 ? (value < 1 ? value : 1) : 0);
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const applyLevels = (value: number, scale: number, bias: number): number =>
  saturate(value * scale + bias);

export const luminance = (row: Row, at: number): number =>
  0.299 * row[at] + 0.587 * row[at + 1] + 0.114 * row[at + 2];

export const overlay = (under: number, over: number, isLight: boolean): number =>
  isLight ? 1 - 2 * (1 - under) * (1 - over) : 2 * under * over;

export const rebuildZ = (x: number, y: number): number =>
  Math.sqrt(Math.max(1e-4, 1 - x * x - y * y));

export function normalizeRow(row: Row, { start, end }: Span): void {
  for (let at = start; at < end; at += 4) {
    const scale =
      1 / Math.sqrt(row[at] * row[at] + row[at + 1] * row[at + 1] + row[at + 2] * row[at + 2]);
    row[at] *= scale;
    row[at + 1] *= scale;
    row[at + 2] *= scale;
  }
}

/** Two-channel normal texels as unit vectors, with their slope scaled. */
export function unpackNormals(out: Row, texels: Row, span: Span, strength = 1): void {
  for (let at = span.start; at < span.end; at += 4) {
    const x = 2 * texels[at] - 1;
    const y = 2 * texels[at + 1] - 1;
    out[at] = x * strength;
    out[at + 1] = y * strength;
    out[at + 2] = rebuildZ(x, y);
  }
  normalizeRow(out, span);
}

export function filledRow(width: number, texel: Rgba): Row {
  const row = new Float32Array(4 * width);
  for (let at = 0; at < row.length; at++) row[at] = texel[at & 3];
  return row;
}

/** Reads a gradient by position, from 0 to 1. Gives an offset into `row`. */
export function createRamp(
  canvas: Canvas,
  map: SurfaceMap,
): { row: Row; at: (position: number) => number } {
  // Just inside both ends, so that filtering does not wrap around.
  const row = canvas.reader(map, [0.98, 0, 0.01, 0.5])({ v: 0, start: 0, end: 4 * canvas.width });
  const last = canvas.width - 1;
  return { row, at: (position) => 4 * Math.round(saturate(position) * last) };
}
