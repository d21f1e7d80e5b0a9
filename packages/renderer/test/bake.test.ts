import { inflateSync } from 'node:zlib';
import { packMask } from '@v/formats/internal';
import { buildFigure } from '@v/rig';
import { describe, expect, it } from 'vitest';
import { materialOf, meshOf, sceneOf, sheet } from '@v/test-support/figures';
import { SIDE, validated } from './validated.js';

const scalar = (value) => ({ type: 'scalar', value });
const color = (...value) => ({ type: 'color', value: [...value, 255] });
const file = (value) => ({ type: 'resource', value });
const grid = (texel) =>
  Array.from({ length: SIDE * SIDE }, (_, at) =>
    texel((at % SIDE) / SIDE, Math.floor(at / SIDE) / SIDE),
  );

/** A texture from a function of the game's (u, v). */
const texture = (texel, isGamma = false) => ({
  kind: 'texture',
  texture: {
    format: 'rgba8',
    width: SIDE,
    height: SIDE,
    isGamma,
    mips: [Uint8Array.from(grid(texel).flat())],
  },
});
const keyed = (resources) =>
  new Map(Object.entries(resources).map(([key, resource]) => [key, { ...resource, key }]));

/** The bytes that a glTF player reads for the game's (u, v). */
function texelOf(map, u, v) {
  const png = Buffer.from(map.getImage());
  const [width, height, channels] = [
    png.readUInt32BE(16),
    png.readUInt32BE(20),
    png[25] === 6 ? 4 : 3,
  ];
  const rows = inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)));
  return Array.from({ length: channels }, (_, channel) => {
    let byte = 0;
    for (let y = 0; y <= (1 - v) * height; y++)
      byte += rows[y * (1 + width * channels) + 1 + Math.floor(u * width) * channels + channel];
    return byte & 255;
  });
}

async function bake(template, values, resources = {}, more = {}) {
  const parts = {
    t1_shirt: { mesh: meshOf([sheet()]), materials: [materialOf(template, { values, ...more })] },
  };
  const { root, notes } = await validated(
    buildFigure(...sceneOf(parts, { resources: keyed(resources) })),
  );
  return {
    material: root.listMaterials()[0],
    primitive: root.listMeshes()[0].listPrimitives()[0],
    notes,
  };
}

const within = (bytes, slack = 1) =>
  bytes.map((byte) => expect.closeTo(byte, -Math.log10(2 * slack + 1)));
const numbers = (values) => values.map((value) => expect.closeTo(value, 2));

describe('baking', () => {
  it('metal_base keeps its orientation, alpha test and tiling, and packs roughness and metalness', async () => {
    const { material, primitive } = await bake(
      'metal_base',
      {
        BaseColor: file('d'),
        Roughness: file('r'),
        Normal: file('n'),
        RoughnessScale: scalar(0.5),
        MetalnessBias: scalar(1),
        LayerTile: scalar(3),
      },
      {
        d: texture((u, v) => [u < 0.5 ? 200 : 10, v < 0.5 ? 100 : 20, 0, v < 0.5 ? 255 : 0], true),
        r: texture((u) => [u < 0.5 ? 200 : 100, 7, 7, 255]),
        n: texture((u) => [u < 0.5 ? 204 : 128, 128, 0, 255]),
      },
      { masked: true },
    );
    expect(texelOf(material.getBaseColorTexture(), 0.25, 0.25)).toEqual([200, 100, 0, 255]);
    expect(texelOf(material.getBaseColorTexture(), 0.75, 0.75)).toEqual([10, 20, 0, 0]);
    expect(texelOf(material.getMetallicRoughnessTexture(), 0.25, 0.5).slice(1)).toEqual([100, 255]);
    expect(texelOf(material.getNormalTexture(), 0.25, 0.5)).toEqual(within([204, 128, 229]));
    expect([material.getAlphaMode(), material.getAlphaCutoff()]).toEqual(['MASK', 0.38]);
    expect(primitive.getAttribute('TEXCOORD_0').getMaxNormalized([])).toEqual([3, 1]);
  });

  it('skin takes its tone where the mask says', async () => {
    const { material } = await bake(
      'skin',
      {
        Albedo: file('d'),
        TintColorMask: file('m'),
        TintColor: color(255, 51, 0),
        TintScale: scalar(0.5),
      },
      {
        d: texture(() => [255, 255, 255, 255], true),
        m: texture((u) => [u < 0.5 ? 255 : 0, 0, 0, 255]),
      },
    );
    // Half way from white to (1, 0.2, 0) is (1, 0.6, 0.5).
    expect(texelOf(material.getBaseColorTexture(), 0.25, 0.5)).toEqual(within([255, 203, 188]));
    expect(texelOf(material.getBaseColorTexture(), 0.75, 0.5)).toEqual([255, 255, 255]);
  });

  it('a decal covers by the square of its alpha', async () => {
    const values = {
      DiffuseTexture: file('d'),
      DiffuseAlpha: scalar(1),
      DiffuseColor: color(90, 0, 0),
    };
    const { material } = await bake('mesh_decal', values, {
      d: texture((u) => [255, 255, 255, u < 0.5 ? 128 : 255]),
    });
    expect(texelOf(material.getBaseColorTexture(), 0.25, 0.5)).toEqual(within([90, 0, 0, 64]));
    expect(material.getAlphaMode()).toBe('BLEND');
  });

  it('layers share coverage from the top down, by a mask that is stored upside down', async () => {
    const keys = {
      colorScale: 'null_null',
      normalStrength: 'null',
      roughLevelsIn: 'null',
      roughLevelsOut: 'null',
      metalLevelsIn: 'null',
      metalLevelsOut: 'null',
    };
    const overrides = Object.fromEntries(Object.keys(keys).map((key) => [key, new Map()]));
    overrides.colorScale = new Map(
      Object.entries({ red: [1, 0, 0], green: [0, 1, 0], blue: [0, 0, 1] }),
    );
    const layer = (colorScale, opacity) => ({
      ...keys,
      colorScale,
      opacity,
      material: 't',
      microblend: '',
      matTile: 1,
      mbTile: 1,
      offsetU: 0,
      offsetV: 0,
      microblendContrast: 1,
      microblendNormalStrength: 0,
      microblendOffsetU: 0,
      microblendOffsetV: 0,
    });
    const masks = [() => 255, (u) => (u < 0.5 ? 255 : 0), (_, row) => (row < 0.5 ? 255 : 0)];
    const { material } = await bake(
      'multilayered',
      { MultilayerSetup: file('s'), MultilayerMask: file('m') },
      {
        s: {
          kind: 'mlsetup',
          setup: { ratio: 1, layers: [layer('red', 1), layer('green', 0.5), layer('blue', 0.5)] },
        },
        t: {
          kind: 'mltemplate',
          template: { tilingMultiplier: 1, defaultOverrides: keys, overrides },
        },
        m: {
          kind: 'mlmask',
          mask: packMask(
            masks.map((mask) => Uint8Array.from(grid(mask))),
            SIDE,
            SIDE,
          ),
        },
      },
    );
    const at = (u, v) => texelOf(material.getBaseColorTexture(), u, v);
    expect([at(0.75, 0.25), at(0.25, 0.25), at(0.75, 0.75), at(0.25, 0.75)]).toEqual([
      [255, 0, 0],
      [188, 188, 0],
      [188, 0, 188],
      [0, 188, 188],
    ]);
  });

  it('one colour needs no image', async () => {
    const { material } = await bake('metal_base', {
      BaseColorScale: { type: 'vector', value: [1, 0.5, 0, 1] },
      RoughnessScale: scalar(0.3),
    });
    expect([material.getBaseColorTexture(), material.getNormalTexture()]).toEqual([null, null]);
    expect([
      ...material.getBaseColorFactor(),
      material.getRoughnessFactor(),
      material.getMetallicFactor(),
    ]).toEqual(numbers([0.5, 0.25, 0, 1, 0.3, 0]));
  });

  it.each([
    ['glass_onesided', 'BLEND'],
    ['eye_shadow', 'BLEND'],
    ['hair', 'MASK'],
    ['eye_gradient', 'OPAQUE'],
  ])('%s is %s', async (template, mode) => {
    expect((await bake(template, {})).material.getAlphaMode()).toBe(mode);
  });

  it.each([
    ['an unknown template', 'novel', {}, 'unknown-template'],
    ['a missing texture', 'metal_base', {}, 'material-stand-in'],
    [
      'a texture that is cut short',
      'metal_base',
      {
        d: {
          kind: 'texture',
          texture: { format: 'bc7', width: 64, height: 64, mips: [new Uint8Array(9)] },
        },
      },
      'material-stand-in',
    ],
  ])('%s is a neutral grey, with a note', async (_, template, resources, code) => {
    const { material, notes } = await bake(
      template,
      { Unused: scalar(1), ...(template !== 'novel' && { BaseColor: file('d') }) },
      resources,
    );
    expect(material.getBaseColorFactor()).toEqual(numbers([0.3, 0.3, 0.3, 1]));
    expect(notes.map((note) => note.code)).toEqual([code]);
  });
});

describe('a cover', () => {
  const skin = { mesh: meshOf([sheet()]), section: 'body' };
  const values = { DiffuseTexture: file('d'), DiffuseAlpha: scalar(1) };
  const cover = {
    ...skin,
    layer: 'decal',
    censor: 'cover',
    materials: [materialOf('mesh_decal', { values })],
  };
  const whole = texture(() => [9, 9, 9, 255]);
  async function exportedParts(d, twin = { t0_twin: { ...skin, censor: 'twin' } }) {
    const parts = { t0_skin: { ...skin, censor: 'covered' }, ...twin, i0_cover: cover };
    const figure = buildFigure(...sceneOf(parts, { resources: keyed(d ? { d } : {}) }));
    const { root, notes } = await validated(figure);
    return [
      root.listNodes().flatMap((node) => node.getExtras().part ?? []),
      [...notes, ...figure.notes].map(({ code }) => code),
    ];
  }

  it('is written with the skin that it covers, and no twin', async () => {
    expect(await exportedParts(whole)).toEqual([['t0_skin', 'i0_cover'], []]);
  });

  it.each([
    ['is missing', undefined],
    ['does not decode', { ...whole, texture: { ...whole.texture, mips: [new Uint8Array(8)] } }],
    ['is clear all over', texture(() => [9, 9, 9, 0])],
  ])('whose texture %s gives the twin, or no body', async (_, d) => {
    expect(await exportedParts(d)).toEqual([['t0_twin'], ['part-not-drawn', 'censored-twin']]);
    expect(await exportedParts(d, {})).toEqual([[], expect.arrayContaining(['body-withdrawn'])]);
  });
});
