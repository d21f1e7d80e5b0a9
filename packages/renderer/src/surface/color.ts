import type { Rgb, Rgba } from './surface.js';

export const WHITE: Rgba = [1, 1, 1, 1];
export const BLACK: Rgba = [0, 0, 0, 1];
export const CLEAR: Rgba = [0, 0, 0, 0];
export const FLAT_NORMAL: Rgba = [0.5, 0.5, 1, 1];

export const grey = (level: number, alpha = 1): Rgba => [level, level, level, alpha];

export const scaleRgb = ([r, g, b]: Rgb | Rgba, factor = 1): Rgb => [
  r * factor,
  g * factor,
  b * factor,
];

/** Both run from 0 to 1. */
export const srgbToLinear = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

export const linearToSrgb = (value: number): number =>
  value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;

/** sRGB bytes as linear light. */
export const decodeColor = ([r, g, b]: readonly number[]): Rgb => [
  srgbToLinear(r / 255),
  srgbToLinear(g / 255),
  srgbToLinear(b / 255),
];

/** An sRGB colour written as 0xRRGGBB, as linear light. */
export const decodeHex = (hex: number): Rgb =>
  decodeColor([hex >> 16, (hex >> 8) & 255, hex & 255]);
