import { decodeTexture } from '@v/formats/pixels';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeSurface } from '../src/surface/describe-surface.js';
import { listMaps } from '../src/surface/surface.js';
import { emptyAllocation, fitBudget } from '../src/textures/budget.js';
import { decodeUpload } from '../src/textures/decode-upload.js';
import { planUpload } from '../src/textures/upload-plan.js';
import {
  bc1,
  color,
  file,
  layeredResources,
  material,
  scalar,
  textures,
  toResources,
} from './panels.js';

const describe = (of, resources = []) => describeSurface(of, toResources(resources));
const everyFormat = () => true;

function finish(work) {
  let steps = 0;
  for (let step = work.next(); ; step = work.next(), steps++) {
    if (step.done) return { value: step.value, steps };
  }
}

test.for([
  ['skin', 'skin'],
  ['mesh_decal_double_diffuse', 'decal'],
  ['mesh_decal_gradientmap_recolor', 'decal'],
  ['metal_base', 'standard'],
  ['glass_onesided', 'glass'],
  ['eye_gradient', 'eye'],
  ['eye_shadow', 'eye-shell'],
  ['hair', 'hair'],
])('%s is drawn as %s', ([template, kind]) => {
  expect(describe(material(template))).toMatchObject({
    surface: { kind },
    template: 'known',
    missing: [],
  });
});

test('a chain that broke before its template is known by its parameters', () => {
  expect(describe(material('03_ca_senna', { Albedo: file('a.xbm') }))).toMatchObject({
    surface: { kind: 'skin' },
    template: 'guessed',
    missing: ['a.xbm'],
  });
  expect(describe(material('unheard_of')).template).toBe('unknown');
});

test('the engine’s one-colour textures need no game', () => {
  const { surface, missing } = describe(
    material('metal_base', { Metalness: file('Engine/Textures/Editor/white.xbm') }),
  );
  expect([surface.maps.metalness.texel, missing]).toEqual([[1, 1, 1, 1], []]);
});

test('a tone is bytes over 255, and a decal’s colour is sRGB', () => {
  expect(describe(material('skin', { TintColor: color(51, 102, 255) })).surface.tintColor).toEqual(
    [0.2, 0.4, 1].map((value) => expect.closeTo(value)),
  );
  expect(
    describe(material('mesh_decal', { DiffuseColor: color(128, 0, 255) })).surface.tint[0],
  ).toBeCloseTo(0.216, 3);
});

test('a decal turns and scales about the middle of its picture', () => {
  const { uvRowU, uvRowV } = describe(
    material('mesh_decal', {
      UVRotation: scalar(0.5),
      UVScaleX: scalar(2),
      UVOffsetY: scalar(0.1),
    }),
  ).surface;
  const place = (u, v) => [uvRowU, uvRowV].map(([byU, byV, add]) => byU * u + byV * v + add);
  expect(place(0.5, 0.5)).toEqual([expect.closeTo(0.5), expect.closeTo(0.6)]);
  expect(place(0.75, 0.5)).toEqual([expect.closeTo(0.5), expect.closeTo(1.1)]);
});

test('layers without their templates keep apart, and without a mask only the base shows', () => {
  const layered = material('multilayered', {
    MultilayerSetup: file('setup'),
    MultilayerMask: file('mask'),
  });
  const resources = layeredResources(
    [
      [1, 0, 0],
      [0, 1, 0],
    ],
    { layerCount: 2 },
  );
  const without = (path) =>
    describe(
      layered,
      resources.filter(([name]) => name !== path),
    );
  const [base, second] = without('template').surface.layers;
  expect(base.colorScale).not.toEqual(second.colorScale);
  expect(without('mask')).toMatchObject({
    surface: { layers: [{ colorScale: [1, 0, 0] }] },
    missing: ['mask'],
  });
});

test('values of any type leave every number finite', () => {
  const names = [
    'TintScale',
    'AlphaMaskContrast',
    'EmissiveEV',
    'EyeRadius',
    'AlphaCutoff',
    'BaseColorScale',
    'TintColor',
    'Albedo',
  ];
  const value = fc.oneof(
    fc.float().map(scalar),
    fc.constant(color(1, 2, 3)),
    fc.string().map(file),
  );
  const template = fc.constantFrom(
    'skin',
    'mesh_decal',
    'metal_base',
    'eye',
    'hair',
    'glass',
    'constructor',
  );
  fc.assert(
    fc.property(template, fc.dictionary(fc.constantFrom(...names), value), (name, values) => {
      const { surface } = describe(material(name, values));
      const numbers = [
        ...Object.values(surface),
        ...listMaps(surface).map(({ texel }) => texel),
      ].flat();
      expect(numbers.filter((each) => typeof each === 'number' && !Number.isFinite(each))).toEqual(
        [],
      );
    }),
  );
});

test('halving in bands gives the means of the whole decoded image', () => {
  const side = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.constantFrom(4, 16, 64),
      fc.uint8Array({ minLength: 800, maxLength: 800 }),
      (width, height, longest, blocks) => {
        const texture = { format: 'bc1', width, height, isGamma: false, mips: [blocks] };
        const upload = planUpload(texture, longest, () => false);
        const whole = decodeTexture(texture).data;
        const [across, down] = [width, height].map((size) => Math.min(size, 2 ** upload.halvings));
        const expected = Uint8Array.from({ length: upload.width * upload.height * 4 }, (_, at) => {
          const [x, y] = [(at >> 2) % upload.width, Math.floor((at >> 2) / upload.width)];
          let sum = 0;
          for (let texel = 0; texel < across * down; texel++) {
            sum +=
              whole[
                4 *
                  ((y * down + Math.floor(texel / across)) * width +
                    x * across +
                    (texel % across)) +
                  (at & 3)
              ];
          }
          return Math.floor(sum / (across * down) + 0.5);
        });
        expect(finish(decodeUpload(upload)).value).toEqual(expected);
      },
    ),
  );
});

test('a map over 4096 with no mips is halved a band at a time', () => {
  const texture = { ...bc1(8192, [255, 0, 0]), height: 256 };
  texture.mips[0].fill(0, (8192 / 4) * (128 / 4) * 8);
  const upload = planUpload(texture, 4096, everyFormat);
  expect(upload).toMatchObject({ width: 4096, height: 128, halvings: 1, decode: true });
  const { value, steps } = finish(decodeUpload(upload));
  expect(steps).toBeGreaterThan(4);
  expect([63, 64].map((row) => value[(row * 4096 + 4095) * 4])).toEqual([255, 0]);
});

test('the budget is never passed', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(4, 64, 256), { maxLength: 8 }),
      fc.nat(100_000),
      (sides, budget) => {
        const surfaces = sides.map(
          (side) =>
            describe(
              material('skin', { Albedo: file('map') }),
              textures({ map: bc1(side, [0, 0, 0]) }),
            ).surface,
        );
        const { allocation } = fitBudget(emptyAllocation(), surfaces, {
          budget,
          supports: everyFormat,
          shrink: true,
        });
        const bytes = [...allocation.uploads.values()].reduce(
          (sum, upload) => sum + upload.bytes,
          0,
        );
        expect(bytes).toBeLessThanOrEqual(budget);
        if (budget > 50_000) expect(allocation.uploads.size).toBe(sides.length);
      },
    ),
  );
});
