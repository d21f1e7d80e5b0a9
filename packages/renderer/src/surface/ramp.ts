import type { GradientStop } from '@v/formats';
import type { Rgba, SurfaceMap } from './surface.js';

const RAMP_WIDTH = 64;

/**
 * Colour stops as a one-row texture, blended as sRGB bytes. `stretch` makes the first and last
 * stop span the whole ramp, as the game does for hair.
 */
export function rampMap(
  origin: { readonly path: string; readonly key: string },
  stops: readonly GradientStop[],
  texel: Rgba,
  stretch = false,
): SurfaceMap {
  if (stops.length === 0) return { texel };
  const sorted = stops.toSorted((a, b) => a.position - b.position);
  const [start, end] = stretch ? [sorted[0].position, sorted[sorted.length - 1].position] : [0, 1];
  const row = new Uint8Array(RAMP_WIDTH * 4);
  for (let x = 0; x < RAMP_WIDTH; x++) {
    const at = start + ((end - start) * x) / (RAMP_WIDTH - 1);
    const before = sorted.findLast(({ position }) => position <= at) ?? sorted[0];
    const after = sorted.find(({ position }) => position > at) ?? before;
    const share =
      after === before ? 0 : (at - before.position) / (after.position - before.position);
    row.set(
      before.color.map((from, channel) => from + (after.color[channel] - from) * share),
      x * 4,
    );
  }
  const texture = {
    format: 'rgba8',
    width: RAMP_WIDTH,
    height: 1,
    isGamma: true,
    mips: [row],
  } as const;
  return { source: { ...origin, texture }, texel };
}
