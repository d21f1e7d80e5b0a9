// Each material is written twice: as a shader, and as the bake. three.js draws the baked GLB with
// its own material, in the same light, and the two pictures must agree.
import { packMask } from '@v/formats/internal';
import { exportGlb } from '@v/renderer/bake';
import { DirectionalLight } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { sharedScene } from './canvas.js';
import {
  color,
  file,
  layeredResources,
  material,
  rgba,
  scalar,
  swatch,
  textures,
} from './panels.js';

const SIDE = 64;
/** A smooth picture that differs in each channel, and is the same under no flip or turn. */
const waves = (low, high, isGamma) =>
  rgba(
    SIDE,
    SIDE,
    (x, y) =>
      [1, 2, 3, 4].map(
        (k) =>
          low +
          (high - low) *
            (0.5 +
              0.5 *
                Math.sin((2 * Math.PI * (x * (k % 2 ? 1 : -1) + y * (k > 2 ? 2 : 1))) / SIDE + k)),
      ),
    isGamma,
  );
const ramp = (...colors) => colors.map((rgb, position) => ({ position, color: [...rgb, 255] }));
const maskLayer = (valueAt) =>
  Uint8Array.from({ length: 56 * 56 }, (_, at) => valueAt(at % 56, Math.floor(at / 56)));

const resources = [
  ...textures({
    paint: waves(40, 220, true),
    data: waves(90, 230),
    bumps: waves(70, 185),
    matte: rgba(4, 4, () => [220, 0, 0]),
  }),
  ['iris', { kind: 'gradient', gradient: { stops: ramp([200, 30, 30], [30, 60, 200]) } }],
  [
    'profile',
    { kind: 'skin-profile', profile: { roughness0: 1, roughness1: 1, lobeMix: 0, blurSize: 0 } },
  ],
  ...layeredResources(
    [
      [0.8, 0.1, 0.1],
      [0.1, 0.7, 0.1],
      [0.1, 0.1, 0.9],
    ],
    packMask([maskLayer(() => 255), maskLayer((x) => 4 * x), maskLayer((_, y) => 3 * y)], 56, 56),
  ),
];
const [paint, data, bumps] = ['paint', 'data', 'bumps'].map(file);

const MATERIALS = {
  metal_base: {
    BaseColor: paint,
    Normal: bumps,
    Roughness: data,
    Metalness: data,
    MetalnessScale: scalar(0.5),
    Emissive: data,
    EmissiveColor: color(120, 60, 0),
    EmissiveEV: scalar(1),
  },
  skin: {
    Albedo: paint,
    Normal: bumps,
    Roughness: file('matte'),
    DetailNormal: bumps,
    DetailNormalInfluence: scalar(0.5),
    TintColorMask: data,
    TintColor: color(220, 120, 90),
    TintScale: scalar(-0.8),
    SecondaryAlbedo: paint,
    SecondaryAlbedoInfluence: scalar(0.4),
    SkinProfile: file('profile'),
  },
  multilayered: {
    MultilayerSetup: file('setup'),
    MultilayerMask: file('mask'),
    GlobalNormal: bumps,
  },
  mesh_decal: {
    DiffuseTexture: paint,
    DiffuseAlpha: scalar(1),
    DiffuseColor: color(255, 200, 150),
    UVRotation: scalar(0.5),
    AlphaMaskContrast: scalar(0.3),
  },
  eye_gradient: {
    Albedo: paint,
    IrisMask: data,
    IrisColorGradient: file('iris'),
    IrisSize: scalar(0),
    Roughness: data,
  },
};

test.for(Object.keys(MATERIALS))('%s is drawn as it is baked', async (template) => {
  const { v, scene, ambient, draw } = sharedScene();
  const lamp = new DirectionalLight(0xffffff, 1.5);
  lamp.position.set(1, 1, -1);
  ambient.intensity = 1;
  scene.add(lamp);
  const figure = swatch(material(template, MATERIALS[template]), resources);
  await v.update(figure);
  const drawn = draw();
  const { bytes } = await exportGlb(figure, { textureSize: SIDE });
  scene.remove(v.object).add((await new GLTFLoader().parseAsync(bytes.slice().buffer, '')).scene);
  const baked = draw();

  const places = Array.from({ length: 64 }, (_, at) => [((at % 8) + 1) / 9, ((at >> 3) + 1) / 9]);
  const [ours, theirs] = [drawn, baked].map((frame) => places.flatMap((uv) => frame.at(...uv)));
  const reds = ours.filter((_, at) => at % 4 === 0);
  expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(30);
  expect(Math.max(...ours.map((value, at) => Math.abs(value - theirs[at])))).toBeLessThan(6);
});
