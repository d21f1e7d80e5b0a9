import type { MultilayerSurface, SurfaceMap } from '../surface/surface.js';

/** Two maps that share one slice of a material's layer tiles. */
export interface Slice {
  readonly packing: 'look' | 'relief' | 'microblend';
  readonly main: SurfaceMap;
  readonly extra: SurfaceMap;
}

/**
 * A shader has too few texture units for twenty layers, so their maps are copied into the slices
 * of one array texture. Layers that share a template share its slices.
 */
export interface SlicePlan {
  readonly key: string;
  readonly slices: readonly Slice[];
  /** For each layer, the slices of its look, its relief and its microblend. */
  readonly layerSlices: readonly (readonly number[])[];
  readonly side: number;
  /** Of GPU memory. */
  readonly bytes: number;
}

/** Layer maps tile many times over a garment, so a small copy loses little. */
const SIDES = { few: 512, many: 256, least: 4 };
const FEW_SLICES = 8;

export const mapKey = ({ source, texel }: SurfaceMap): string => source?.key ?? texel.join();

export function planSlices({ layers }: MultilayerSurface, largestSide: number): SlicePlan {
  const keys: string[] = [];
  const slices: Slice[] = [];
  const sliceOf = (packing: Slice['packing'], main: SurfaceMap, extra: SurfaceMap): number => {
    const key = `${packing} ${mapKey(main)} ${mapKey(extra)}`;
    if (!keys.includes(key)) keys[slices.push({ packing, main, extra }) - 1] = key;
    return keys.indexOf(key);
  };
  const layerSlices = layers.map(({ maps }) => [
    sliceOf('look', maps.color, maps.roughness),
    sliceOf('relief', maps.normal, maps.metalness),
    sliceOf('microblend', maps.microblend, maps.microblend),
  ]);
  const widths = slices.flatMap(({ main, extra }) =>
    [main, extra].map(({ source }) => source?.texture.width ?? 0),
  );
  const most = Math.min(largestSide, slices.length <= FEW_SLICES ? SIDES.few : SIDES.many);
  const side = Math.min(most, Math.max(SIDES.least, ...widths));
  const bytes = Math.ceil((slices.length * side * side * 4 * 4) / 3);
  return { key: `${side}\n${keys.join('\n')}`, slices, layerSlices, side, bytes };
}
