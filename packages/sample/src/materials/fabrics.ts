import type { LayerTemplate, MultilayerLayer, OverrideKeys } from '@v/formats';
import { packMask } from '@v/formats/internal';
import { noise } from '../geometry/noise.js';
import { UV_METRES } from '../geometry/surface.js';
import { bell, between, ramp, saturate } from '../geometry/vector.js';
import { LEG_CHART } from '../mannequin/leg-cage.js';
import type { Library } from './library.js';
import { linear } from './library.js';
import type { Dye } from './palette.js';
import { DYES } from './palette.js';

type Pattern = (u: number, v: number) => number;

interface Fabric {
  readonly dyes: readonly Dye[];
  /** The width of one tile, in metres. */
  readonly tile: number;
  /** From 0 to 1: it sets the relief, and how much light each texel gives back. */
  readonly weave: Pattern;
  readonly depth: number;
  readonly contrast: number;
  readonly roughness: number;
  /** Where, over a whole garment, a second layer of the same fabric has faded. */
  readonly wear: Pattern;
  readonly fade: number;
}

const wave = (phase: number): number => 0.5 + 0.5 * Math.sin(phase * 2 * Math.PI);
const clouds: Pattern = (u, v) => 0.6 * noise(u, v, 22) + 0.4 * noise(u, v, 61);

/** Jeans fade down the front of the thigh, in whiskers at the lap, and along their seams. */
const jeansWear: Pattern = (u, v) => {
  const around = (u - LEG_CHART.origin[0]) / LEG_CHART.width;
  if (around < -0.05) return 0.3 * clouds(u, v);
  const thigh =
    (bell(around - 0.25, 0.14) + 0.5 * bell(around - 0.75, 0.12)) * bell(v - 0.16, 0.13);
  const whiskers =
    bell(v - 0.045, 0.03) * bell(around - 0.22, 0.14) * wave(v * 44 + around * 4 + noise(u, v, 30));
  const seam = bell(around - 0.5, 0.02) * wave(v * 40);
  const worn = 0.6 * thigh * (0.7 + 0.3 * noise(u, v, 60, 8)) + 0.22 * whiskers + 0.25 * seam;
  return 0.3 * clouds(u, v) + worn * ramp(0.01, 0.07, v);
};

const FABRICS: Readonly<Record<string, Fabric>> = {
  denim: {
    dyes: ['indigo', 'charcoal', 'olive', 'black'],
    tile: 0.07,
    weave: (u, v) => 0.4 * wave((u + v) * 28) + 0.35 * noise(u, v, 64, 6) + 0.25 * noise(u, v, 64),
    depth: 0.004,
    contrast: 0.42,
    roughness: 0.86,
    wear: jeansWear,
    fade: 0.3,
  },
  leather: {
    dyes: ['oxblood', 'wine', 'black', 'charcoal', 'tan', 'brown', 'ivory'],
    tile: 0.09,
    weave: (u, v) => 0.6 * Math.abs(2 * noise(u, v, 40) - 1) ** 0.6 + 0.4 * noise(u, v, 12),
    depth: 0.0022,
    contrast: 0.1,
    roughness: 0.43,
    wear: (u, v) => ramp(0.4, 0.95, clouds(u, v)),
    fade: 0.055,
  },
  jersey: {
    dyes: ['ivory', 'mustard', 'teal', 'charcoal'],
    tile: 0.05,
    weave: (u, v) => 0.4 * wave(u * 32) + 0.6 * noise(u, v, 12, 64),
    depth: 0.002,
    contrast: 0.1,
    roughness: 0.92,
    wear: clouds,
    fade: 0.04,
  },
  knit: {
    dyes: ['charcoal', 'ivory', 'mustard'],
    tile: 0.05,
    weave: (u, v) => 0.75 * wave(u * 8) + 0.25 * wave(v * 16 + Math.abs(((u * 8) % 1) - 0.25) * 2),
    depth: 0.018,
    contrast: 0.22,
    roughness: 0.95,
    wear: clouds,
    fade: 0.04,
  },
};

const TILE_TEXELS = 128;
const MASK_TEXELS = 128;

const PLAIN_KEYS: OverrideKeys = {
  colorScale: 'null_null',
  normalStrength: 'null',
  roughLevelsIn: 'null',
  roughLevelsOut: 'null',
  metalLevelsIn: 'null',
  metalLevelsOut: 'null',
};

/** Adds a two-layer `multilayered` material, `<fabric>_<dye>`, for each dye of each fabric. */
export function addFabrics(library: Library): void {
  const black = library.levels('black', 4, () => 0);
  const microblend = library.numbers('microblend', 64, (u, v) => [
    128,
    128,
    255,
    255 * noise(u, v, 32),
  ]);
  for (const [name, fabric] of Object.entries(FABRICS)) {
    const material = addTemplate(library, name, fabric, black);
    const MultilayerMask = library.resource(`${name}.mlmask`, () => {
      const worn = new Uint8Array(MASK_TEXELS ** 2).map(
        (_, at) =>
          255 * saturate(fabric.wear((at % MASK_TEXELS) / MASK_TEXELS, 1 - at / MASK_TEXELS ** 2)),
      );
      return {
        kind: 'mlmask',
        mask: packMask([worn.map(() => 255), worn], MASK_TEXELS, MASK_TEXELS),
      };
    });
    const layer = (colorScale: string): MultilayerLayer => ({
      ...PLAIN_KEYS,
      colorScale,
      material,
      microblend,
      opacity: 1,
      matTile: Math.round(UV_METRES / fabric.tile),
      offsetU: 0,
      offsetV: 0,
      mbTile: 20,
      microblendContrast: 1,
      microblendNormalStrength: 0,
      microblendOffsetU: 0,
      microblendOffsetV: 0,
    });
    for (const dye of fabric.dyes) {
      const setup = { ratio: 1, useNormal: true, layers: [layer(dye), layer(`${dye}_faded`)] };
      const MultilayerSetup = library.resource(`${name}_${dye}.mlsetup`, () => ({
        kind: 'mlsetup',
        setup,
      }));
      library.material(`${name}_${dye}`, 'multilayered', { MultilayerSetup, MultilayerMask });
    }
  }
}

function addTemplate(
  library: Library,
  name: string,
  fabric: Fabric,
  metalnessTexture: string,
): string {
  const { weave, depth, contrast, roughness, fade } = fabric;
  const unchanged = new Map([['null', [1, 0] as const]]);
  const scales = fabric.dyes.flatMap((dye) => [
    [dye, linear(DYES[dye])] as const,
    [`${dye}_faded`, linear(between(DYES[dye], [235, 235, 235], fade))] as const,
  ]);
  const template: LayerTemplate = {
    colorTexture: library.colours(`${name}_d`, TILE_TEXELS, (u, v) =>
      Array<number>(3).fill(255 * (1 - contrast * saturate(0.8 - weave(u, v)))),
    ),
    normalTexture: library.normals(`${name}_n`, TILE_TEXELS, (u, v) => depth * weave(u, v)),
    roughnessTexture: library.levels(
      `${name}_r`,
      TILE_TEXELS / 2,
      (u, v) => roughness + 0.12 * (0.5 - weave(u, v)),
    ),
    metalnessTexture,
    tilingMultiplier: 1,
    colorMaskLevelsIn: [1, 0],
    colorMaskLevelsOut: [0, 1],
    defaultOverrides: PLAIN_KEYS,
    overrides: {
      colorScale: new Map([['null_null', [1, 1, 1]], ...scales]),
      normalStrength: new Map([['null', 1]]),
      roughLevelsIn: unchanged,
      roughLevelsOut: unchanged,
      metalLevelsIn: unchanged,
      metalLevelsOut: unchanged,
    },
  };
  return library.resource(`${name}.mltemplate`, () => ({ kind: 'mltemplate', template }));
}
