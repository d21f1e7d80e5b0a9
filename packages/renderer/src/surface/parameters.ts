import type { Material } from '@v/formats';
import { normalizeDepotPath } from '@v/formats/internal';
import type { FigureResource } from '@v/rig';
import { BLACK, decodeColor, FLAT_NORMAL, grey, scaleRgb, WHITE } from './color.js';
import type { Rgb, Rgba, SurfaceMap, Vec2 } from './surface.js';

export type Resources = ReadonlyMap<string, FigureResource>;
type ResourceOf<Kind> = Extract<FigureResource, { kind: Kind }>;

/** The engine's one-colour textures. Mods name them everywhere, so they work without the game. */
const PLACEHOLDERS: ReadonlyMap<string, Rgba> = new Map([
  ['engine\\textures\\editor\\white.xbm', WHITE],
  ['engine\\textures\\editor\\black.xbm', BLACK],
  ['engine\\textures\\editor\\grey.xbm', grey(0.5)],
  ['engine\\textures\\editor\\normal.xbm', FLAT_NORMAL],
  ['engine\\textures\\small_white.xbm', WHITE],
  ['engine\\textures\\small_flat_normal.xbm', FLAT_NORMAL],
  ['base\\surfaces\\materials\\default\\white.xbm', WHITE],
  ['base\\surfaces\\materials\\default\\black.xbm', BLACK],
  ['base\\surfaces\\microblends\\default.xbm', FLAT_NORMAL],
]);

/** Reads a material's values with the template's defaults, and lists the files that are absent. */
export class Parameters {
  readonly missing = new Set<string>();
  readonly material: Material;
  readonly #resources: Resources;

  constructor(material: Material, resources: Resources) {
    this.material = material;
    this.#resources = resources;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.material.values, name);
  }

  scalar(name: string, byDefault: number): number {
    const found = this.material.values[name];
    return found?.type === 'scalar' && Number.isFinite(found.value) ? found.value : byDefault;
  }

  flag(name: string): boolean {
    return this.scalar(name, 0) > 0.5;
  }

  /** `<name>Scale` and `<name>Bias`. */
  levels(name: string): Vec2 {
    return [this.scalar(`${name}Scale`, 1), this.scalar(`${name}Bias`, 0)];
  }

  vector(name: string, byDefault: Rgb): Rgb {
    const found = this.material.values[name];
    const usable = found?.type === 'vector' && found.value.every(Number.isFinite);
    return usable ? scaleRgb(found.value) : byDefault;
  }

  /**
   * Whether the engine decodes a colour parameter is not known. Tints look right as `raw` bytes
   * over 255, and paints as sRGB.
   */
  color(name: string, byDefault: Rgb, encoding: 'srgb' | 'raw' = 'srgb'): Rgb {
    const found = this.material.values[name];
    const bytes = found?.type === 'color' ? found.value : byDefault;
    return encoding === 'raw' ? scaleRgb(bytes, 1 / 255) : decodeColor(bytes);
  }

  path(name: string): string | undefined {
    const found = this.material.values[name];
    return found?.type === 'resource' && found.value ? found.value : undefined;
  }

  resourceAt<Kind extends FigureResource['kind']>(
    path: string | undefined,
    kind: Kind,
  ): ResourceOf<Kind> | undefined {
    if (!path) return undefined;
    const found = this.#resources.get(path);
    if (found?.kind === kind) return found as ResourceOf<Kind>;
    this.missing.add(path);
    return undefined;
  }

  /** `unset` is the template's own default; `neutral` stands in for a file that is absent. */
  mapAt(path: string | undefined, unset: Rgba, neutral = unset): SurfaceMap {
    if (!path) return { texel: unset };
    const placeholder = PLACEHOLDERS.get(normalizeDepotPath(path));
    if (placeholder && !this.#resources.has(path)) return { texel: placeholder };
    const found = this.resourceAt(path, 'texture');
    const texel = placeholder ?? neutral;
    return found ? { source: { path, key: found.key, texture: found.texture }, texel } : { texel };
  }

  map(name: string, unset: Rgba, neutral = unset): SurfaceMap {
    return this.mapAt(this.path(name), unset, neutral);
  }
}
