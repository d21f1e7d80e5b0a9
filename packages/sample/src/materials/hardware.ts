import { noise } from '../geometry/noise.js';
import { ramp } from '../geometry/vector.js';
import type { Library } from './library.js';
import { linear } from './library.js';
import type { Colour } from './palette.js';
import { DYES } from './palette.js';

/** Name, colour, metalness and roughness. */
const SOLIDS: readonly (readonly [string, Colour, number, number])[] = [
  ['steel', [214, 218, 224], 1, 0.3],
  ['brass', [226, 184, 108], 1, 0.32],
  ['gunmetal', [70, 74, 82], 0.8, 0.42],
  ['crimson', [204, 48, 44], 0.7, 0.3],
  ['cyan', [70, 214, 226], 0.6, 0.3],
  ['nail_beige', [226, 186, 172], 0, 0.3],
  ['nail_crimson', [150, 16, 32], 0, 0.2],
  ['nail_black', [20, 20, 24], 0, 0.2],
  ['rubber_black', [36, 33, 32], 0, 0.75],
  ['rubber_ivory', DYES.ivory, 0, 0.7],
  ['thread_black', [20, 16, 17], 0, 0.8],
  ['thread_mustard', [186, 142, 78], 0, 0.9],
  ['thread_ivory', [150, 148, 144], 0, 0.9],
];

/** A setting sun, cut by bars that widen downwards; positive inside. */
function sunset(u: number, v: number): number {
  const bar = v < 0.42 ? 1 : Math.abs((((v - 0.42) * 9) % 1) - 0.5) / 9 - (v - 0.36) * 0.045;
  return Math.min(0.46 - Math.hypot(u - 0.5, v - 0.5), bar);
}

/** Adds the `metal_base` and `glass_onesided` materials. */
export function addHardware(library: Library): void {
  const white = library.colours('white', 4, () => []);
  const scuffs = library.levels('scuffs', 64, (u, v) => 0.8 + 0.2 * noise(u, v, 32, 8));
  const solid = (colour: Colour, metalness: number, roughness: number) => ({
    BaseColorScale: [...linear(colour), 1] as const,
    MetalnessScale: 0,
    MetalnessBias: metalness,
    Roughness: scuffs,
    RoughnessScale: roughness * 1.1,
  });
  for (const [name, colour, metalness, roughness] of SOLIDS) {
    library.material(name, 'metal_base', {
      ...solid(colour, metalness, roughness),
      BaseColor: white,
      LayerTile: 24,
    });
  }
  const print = library.colours('print', 256, (u, v) => [
    255,
    255,
    255,
    255 * ramp(-0.006, 0.006, sunset(u, v)),
  ]);
  for (const dye of ['teal', 'charcoal', 'ivory'] as const) {
    const parameters = { ...solid(DYES[dye], 0, 0.75), BaseColor: print, AlphaThreshold: 0.5 };
    library.material(`print_${dye}`, 'metal_base', parameters, true);
  }
  library.material('glass_amber', 'glass_onesided', { TintColor: [240, 178, 104], Opacity: 1 });
  library.material('glass_teal', 'glass_onesided', { TintColor: [120, 206, 214], Opacity: 1 });
}
