// The smallest mesh and material resources that still use every feature of their formats.
import { packMask } from '@v/formats/internal';

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const thrice = (Type, ...values) => Type.from([values, values, values].flat());

export const TINY_MESH = {
  chunks: [
    {
      positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 0, 1),
      normals: thrice(Float32Array, 0, -1, 0),
      tangents: thrice(Float32Array, 1, 0, 0, 1),
      uvs: Float32Array.of(0, 0, 1, 0, 0, 1),
      colors: thrice(Uint8Array, 255, 0, 0, 255),
      indices: Uint16Array.of(0, 1, 2),
      skin: {
        influences: 4,
        joints: thrice(Uint16Array, 0, 1, 0, 0),
        weights: thrice(Float32Array, 0.6, 0.4, 0, 0),
      },
      garment: {
        offsets: thrice(Float32Array, 0, 0.01, 0),
        weights: Uint8Array.of(0, 128, 255),
        caps: Uint8Array.of(1, 0, 0),
      },
      morphs: [
        { name: 'big_breast', vertices: Uint32Array.of(1), positions: Float32Array.of(0, 0.5, 0) },
      ],
      lodMask: 1,
      renderInScene: true,
      twoSided: false,
    },
  ],
  jointNames: ['Hips', 'Spine'],
  inverseBindMatrices: Float32Array.from([...IDENTITY, ...IDENTITY]),
  appearances: [{ name: 'default', chunkMaterials: ['cloth'], tags: ['Large'] }],
};

const values = {
  Albedo: { type: 'resource', value: '*mod\\{material}.xbm' },
  MultilayerSetup: { type: 'resource', value: 'mod\\coat.mlsetup' },
  TintColor: { type: 'color', value: [1, 2, 3, 255] },
  TintScale: { type: 'scalar', value: -0.5 },
  BaseColorScale: { type: 'vector', value: [1, 0.5, 0.25, 0] },
  Mode: { type: 'name', value: 'wet' },
};

export const TINY_MATERIALS = [
  { kind: 'instance', baseMaterial: 'base\\materials\\skin.mt', enableMask: true, values },
  { kind: 'template', name: 'skin', canBeMasked: false, values },
];

const keys = {
  colorScale: 'red',
  normalStrength: 'null',
  roughLevelsIn: 'null',
  roughLevelsOut: 'matte',
  metalLevelsIn: 'null',
  metalLevelsOut: 'null',
};
const layer = {
  ...keys,
  material: 'mod\\denim.mltemplate',
  microblend: 'mod\\blend.xbm',
  opacity: 0.5,
  matTile: 4,
  offsetU: 0.25,
  offsetV: 0,
  mbTile: 2,
  microblendContrast: 0,
  microblendNormalStrength: 1,
  microblendOffsetU: 0,
  microblendOffsetV: 0.75,
};
const levels = new Map([['matte', [0.5, 0.25]]]);
const stops = [0, 1].map((position) => ({ position, color: [position * 255, 64, 0, 255] }));
const ramp = (length) => Uint8Array.from({ length }, (_, i) => i);

export const TINY_RESOURCES = [
  {
    kind: 'texture',
    texture: { format: 'bc7', width: 8, height: 4, isGamma: true, mips: [ramp(32), ramp(16)] },
  },
  {
    kind: 'texture',
    texture: { format: 'rg8', width: 3, height: 1, isGamma: false, mips: [ramp(6), ramp(2)] },
  },
  { kind: 'mlsetup', setup: { ratio: 2, useNormal: false, layers: [layer] } },
  { kind: 'mlmask', mask: packMask([ramp(256), ramp(256).reverse()], 16, 16) },
  {
    kind: 'mltemplate',
    template: {
      colorTexture: 'mod\\denim_d.xbm',
      normalTexture: 'mod\\denim_n.xbm',
      roughnessTexture: '',
      metalnessTexture: '',
      tilingMultiplier: 3,
      colorMaskLevelsOut: [1, 0],
      defaultOverrides: { ...keys, colorScale: 'blue' },
      overrides: {
        colorScale: new Map([
          ['red', [1, 0, 0]],
          ['blue', [0, 0, 1]],
        ]),
        normalStrength: new Map([['null', 0.5]]),
        roughLevelsIn: levels,
        roughLevelsOut: levels,
        metalLevelsIn: new Map(),
        metalLevelsOut: new Map(),
      },
    },
  },
  {
    kind: 'hair-profile',
    profile: { sampleCount: 32, strandId: stops, rootToTip: stops.toReversed() },
  },
  {
    kind: 'skin-profile',
    profile: {
      blurSize: 1.5,
      roughness0: 1,
      roughness1: 2,
      lobeMix: 0,
      falloff: [255, 178, 165, 255],
    },
  },
  { kind: 'gradient', gradient: { stops } },
];
