import type { LayerTemplate, MultilayerLayer } from '@v/formats';
import { layerOverrides } from '@v/formats/internal';
import { BLACK, FLAT_NORMAL, grey, WHITE } from './color.js';
import type { Parameters } from './parameters.js';
import { describeNeutral, NEUTRAL_ROUGHNESS } from './standard.js';
import type { MultilayerSurface, Rgb, Rgba, StandardSurface, SurfaceLayer } from './surface.js';

export const MAX_LAYERS = 20;
const UNCHANGED: Rgba = [1, 0, 1, 0];
const EVERYWHERE: Rgba = [0, 1, 1, 0];
const LEAST_CONTRAST = 1e-5;

/** A layer's colour is in its template. Without that, these keep the mask's regions apart. */
const STAND_IN_COLORS: readonly Rgb[] = [
  [0.16, 0.17, 0.19],
  [0.3, 0.29, 0.27],
  [0.075, 0.08, 0.09],
  [0.21, 0.23, 0.26],
  [0.4, 0.39, 0.37],
  [0.12, 0.115, 0.11],
];

type Look = Pick<
  SurfaceLayer,
  'colorScale' | 'normalStrength' | 'colorMaskLevels' | 'roughnessLevels' | 'metalnessLevels'
>;

function describeLook(layer: MultilayerLayer, template: LayerTemplate): Look {
  const picked = layerOverrides(layer, template);
  const { colorMaskLevelsIn: levelsIn = [1, 0], colorMaskLevelsOut: levelsOut } = template;
  return {
    colorScale: picked.colorScale,
    normalStrength: picked.normalStrength,
    // Most of the game's templates store zeros here, and are tinted all over.
    colorMaskLevels: levelsOut?.some(Boolean) ? [...levelsIn, ...levelsOut] : EVERYWHERE,
    roughnessLevels: [...picked.roughLevelsIn, ...picked.roughLevelsOut],
    metalnessLevels: [...picked.metalLevelsIn, ...picked.metalLevelsOut],
  };
}

const standInLook = (choice: number): Look => ({
  colorScale: STAND_IN_COLORS[choice % STAND_IN_COLORS.length],
  normalStrength: 1,
  colorMaskLevels: EVERYWHERE,
  roughnessLevels: UNCHANGED,
  metalnessLevels: UNCHANGED,
});

function describeLayers(
  parameters: Parameters,
  layers: readonly { layer: MultilayerLayer; index: number }[],
  ratio: number,
): SurfaceLayer[] {
  const looks = [...new Set(layers.map(({ layer }) => layer.material + layer.colorScale))];
  return layers.map(({ layer, index }) => {
    const template = parameters.resourceAt(layer.material, 'mltemplate')?.template;
    const tile = layer.matTile * (template?.tilingMultiplier ?? 1);
    const { mbTile, microblendOffsetU, microblendOffsetV } = layer;
    return {
      index,
      maps: {
        color: parameters.mapAt(template?.colorTexture, WHITE, grey(0.7)),
        normal: parameters.mapAt(template?.normalTexture, FLAT_NORMAL),
        roughness: parameters.mapAt(template?.roughnessTexture, NEUTRAL_ROUGHNESS),
        metalness: parameters.mapAt(template?.metalnessTexture, BLACK),
        microblend: parameters.mapAt(layer.microblend, FLAT_NORMAL),
      },
      opacity: layer.opacity,
      tiling: [tile * ratio, tile, layer.offsetU, layer.offsetV],
      microblendTiling: [mbTile * ratio, mbTile, microblendOffsetU, microblendOffsetV],
      microblendGain: 1 / Math.max(layer.microblendContrast, LEAST_CONTRAST),
      microblendNormalStrength: layer.microblendNormalStrength,
      ...(template
        ? describeLook(layer, template)
        : standInLook(looks.indexOf(layer.material + layer.colorScale))),
    };
  });
}

/** Without a setup there are no layers, and the surface is a neutral one. */
export function describeMultilayer(parameters: Parameters): MultilayerSurface | StandardSurface {
  const setup = parameters.resourceAt(parameters.path('MultilayerSetup'), 'mlsetup')?.setup;
  if (!setup?.layers.length) return describeNeutral(parameters);
  const path = parameters.path('MultilayerMask') ?? '';
  const found = parameters.resourceAt(path, 'mlmask');
  const shown = setup.layers
    .slice(0, Math.min(MAX_LAYERS, Math.max(found?.mask.layerCount ?? 1, 1)))
    .map((layer, index) => ({ layer, index }))
    .filter(({ layer, index }) => index === 0 || layer.opacity > 0);
  const [scaleU, scaleV] = parameters.vector('GlobalNormalUVScale', [1, 1, 0]);
  const [biasU, biasV] = parameters.vector('GlobalNormalUVBias', [0, 0, 0]);
  return {
    kind: 'multilayer',
    maps: { globalNormal: parameters.map('GlobalNormal', FLAT_NORMAL) },
    globalNormalIntensity: parameters.scalar('GlobalNormalIntensity', 1),
    globalNormalTiling: [scaleU, scaleV, biasU, biasV],
    layers: describeLayers(parameters, shown, setup.ratio),
    mask: found && shown.length > 1 ? { path, key: found.key, mask: found.mask } : undefined,
  };
}
