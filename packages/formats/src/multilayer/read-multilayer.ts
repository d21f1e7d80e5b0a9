import { copyAs } from '../bytes/typed-copy.js';
import type { RedObject } from '../cr2w/red-object.js';
import { checkTextureSize, mipLayout } from '../texture/mip-layout.js';
import type {
  LayerTemplate,
  Levels,
  MultilayerMask,
  MultilayerSetup,
  OverrideKeys,
} from './multilayer.js';
import { LAYER_NUMBERS, OVERRIDE_SETTINGS, recordOf, TEMPLATE_TEXTURES } from './settings.js';

/** A mask cell has one bit for each. The game's own limit is 20. */
const MAX_MASK_LAYERS = 32;

const toKeys = (owner: RedObject): OverrideKeys =>
  recordOf(OVERRIDE_SETTINGS, (setting) => owner.string(setting));

/** A fixed array may be stored short, with its last zeros left out. */
const toTuple = (owner: RedObject, name: string, length: number): number[] => {
  const stored = owner.numbers(name);
  return Array.from({ length }, (_, index) => stored[index] ?? 0);
};

export const toMultilayerSetup = (root: RedObject): MultilayerSetup => ({
  ratio: root.number('ratio'),
  useNormal: root.bool('useNormal'),
  layers: root.objects('layers').map((layer) =>
    Object.assign(
      recordOf(['material', 'microblend', ...OVERRIDE_SETTINGS], (name) => layer.string(name)),
      recordOf(LAYER_NUMBERS, (name) => layer.number(name)),
    ),
  ),
});

export function toLayerTemplate(root: RedObject): LayerTemplate {
  const levels = (name: string): Levels | undefined =>
    root.has(name) ? (toTuple(root, name, 2) as unknown as Levels) : undefined;
  const overrides = recordOf(OVERRIDE_SETTINGS, (setting) => {
    const table = new Map<string, number | number[]>();
    for (const entry of root.struct('overrides').objects(setting)) {
      const value =
        setting === 'normalStrength'
          ? entry.number('v')
          : toTuple(entry, 'v', setting === 'colorScale' ? 3 : 2);
      if (!table.has(entry.string('n'))) table.set(entry.string('n'), value);
    }
    return table;
  });
  return {
    ...recordOf(TEMPLATE_TEXTURES, (name) => root.string(name)),
    tilingMultiplier: root.number('tilingMultiplier'),
    colorMaskLevelsIn: levels('colorMaskLevelsIn'),
    colorMaskLevelsOut: levels('colorMaskLevelsOut'),
    defaultOverrides: toKeys(root.struct('defaultOverrides')),
    overrides: overrides as unknown as LayerTemplate['overrides'],
  };
}

export function toMultilayerMask(root: RedObject): MultilayerMask {
  const blob =
    root.struct('renderResourceBlob').object('renderResourceBlobPC') ??
    root.fail('the mask holds no data');
  const header = blob.struct('header');
  const [width, height] = checkTextureSize(header, 'maskWidth', 'maskHeight');
  const [atlasWidth, atlasHeight] = checkTextureSize(header, 'atlasWidth', 'atlasHeight');
  const [layerCount, tileSize, lowWidth, lowHeight] = [
    'numLayers',
    'maskTileSize',
    'maskWidthLow',
    'maskHeightLow',
  ].map((name) => header.number(name) >>> 0);
  if (layerCount > MAX_MASK_LAYERS) header.fail(`a mask cannot hold ${layerCount} layers`);

  const atlasBytes = mipLayout('bc4', atlasWidth, atlasHeight).bytes;
  const atlas = blob.buffer('atlasData');
  const tiles = copyAs(Uint32Array, blob.buffer('tilesData'));
  const cells = (across: number, down: number): number =>
    Math.ceil(across / tileSize) * Math.ceil(down / tileSize);
  if (atlas.length < atlasBytes) blob.fail('the mask atlas is smaller than its stated size');
  if (!(2 * (cells(width, height) + cells(lowWidth, lowHeight)) <= tiles.length)) {
    blob.fail('the mask has fewer tiles than its stated size needs');
  }
  const mips = [copyAs(Uint8Array, atlas.subarray(0, atlasBytes))];
  return {
    layerCount,
    width,
    height,
    lowWidth,
    lowHeight,
    tileSize,
    atlas: { format: 'bc4', width: atlasWidth, height: atlasHeight, isGamma: false, mips },
    tiles,
  };
}
