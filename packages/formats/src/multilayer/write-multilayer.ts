import { bytesOf } from '../bytes/typed-copy.js';
import { node, type RedNode, type RedProperty } from '../cr2w/red-node.js';
import type { LayerTemplate, MultilayerMask, MultilayerSetup, OverrideKeys } from './multilayer.js';
import { LAYER_NUMBERS, OVERRIDE_SETTINGS, recordOf, TEMPLATE_TEXTURES } from './settings.js';

const keyProperties = (keys: OverrideKeys): RedNode['properties'] =>
  recordOf(OVERRIDE_SETTINGS, (setting): RedProperty => ['CName', keys[setting]]);

export const multilayerSetupNode = (setup: MultilayerSetup): RedNode =>
  node('Multilayer_Setup', {
    layers: [
      'array:Multilayer_Layer',
      setup.layers.map((layer) =>
        node('Multilayer_Layer', {
          ...recordOf(LAYER_NUMBERS, (name): RedProperty => ['Float', layer[name]]),
          microblend: ['rRef:CBitmapTexture', layer.microblend],
          material: ['rRef:Multilayer_LayerTemplate', layer.material],
          ...keyProperties(layer),
        }),
      ),
    ],
    ratio: ['Float', setup.ratio],
    useNormal: ['Bool', setup.useNormal],
  });

export function layerTemplateNode(template: LayerTemplate): RedNode {
  const tables = recordOf(OVERRIDE_SETTINGS, (setting): RedProperty => {
    const [kind, type] =
      setting === 'colorScale'
        ? ['Color', '[3]Float']
        : setting === 'normalStrength'
          ? ['NormalStrength', 'Float']
          : ['Levels', '[2]Float'];
    const className = `Multilayer_LayerTemplateOverrides${kind}`;
    const entries = [...template.overrides[setting]];
    return [
      `array:${className}`,
      entries.map(([key, value]) => node(className, { n: ['CName', key], v: [type, value] })),
    ];
  });
  return node('Multilayer_LayerTemplate', {
    overrides: node('Multilayer_LayerTemplateOverrides', tables),
    defaultOverrides: node(
      'Multilayer_LayerOverrideSelection',
      keyProperties(template.defaultOverrides),
    ),
    ...recordOf(TEMPLATE_TEXTURES, (name): RedProperty => ['rRef:CBitmapTexture', template[name]]),
    tilingMultiplier: ['Float', template.tilingMultiplier],
    colorMaskLevelsIn: ['[2]Float', template.colorMaskLevelsIn],
    colorMaskLevelsOut: ['[2]Float', template.colorMaskLevelsOut],
  });
}

export function multilayerMaskNode(mask: MultilayerMask): RedNode {
  const blob = node('rendRenderMultilayerMaskBlobPC', {
    header: node('rendRenderMultilayerMaskBlobHeader', {
      version: ['Uint32', 3],
      atlasWidth: ['Uint32', mask.atlas.width],
      atlasHeight: ['Uint32', mask.atlas.height],
      numLayers: ['Uint32', mask.layerCount],
      maskWidth: ['Uint32', mask.width],
      maskHeight: ['Uint32', mask.height],
      maskWidthLow: ['Uint32', mask.lowWidth],
      maskHeightLow: ['Uint32', mask.lowHeight],
      maskTileSize: ['Uint32', mask.tileSize],
      flags: ['Uint32', 2],
    }),
    atlasData: ['serializationDeferredDataBuffer', mask.atlas.mips[0]],
    tilesData: ['serializationDeferredDataBuffer', bytesOf(mask.tiles)],
  });
  return node('Multilayer_Mask', {
    renderResourceBlob: node('rendRenderMultilayerMaskResource', {
      renderResourceBlobPC: ['handle:IRenderResourceBlob', blob],
    }),
  });
}
