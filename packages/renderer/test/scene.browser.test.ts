// V among a user's own lights, fog and renderer settings.
import {
  ACESFilmicToneMapping,
  Color,
  DataTexture,
  DirectionalLight,
  DoubleSide,
  EquirectangularReflectionMapping,
  Fog,
  Mesh,
  MeshNormalMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  PointLight,
  Raycaster,
  Vector2,
} from 'three';
import { expect, test } from 'vitest';
import { addCanvas, countCalls, openScene, sharedScene, withoutCompression } from './canvas.js';
import {
  bc1,
  COVER,
  coveredBody,
  file,
  hipPanel,
  material,
  NUDE,
  scalar,
  SKIN,
  solid,
  swatch,
  textures,
} from './panels.js';

const distance = (a, b) => Math.max(...a.map((value, channel) => Math.abs(value - b[channel])));
const sheet = (width, height, of) =>
  new Mesh(new PlaneGeometry(width, height), of).rotateY(Math.PI);

function lamp(Light, ...position) {
  const light = new Light(0xffffff, 3);
  light.position.set(...position);
  return light;
}

const SETTINGS = {
  'no light': () => {},
  // All at once, since each kind of scene links every program again.
  'a lamp, an environment, fog and tone mapping': ({ scene, renderer }) => {
    const sky = new DataTexture(
      new Uint8Array(64 * 32 * 4).map((_, at) => [90, 160, 250, 255][at % 4]),
      64,
      32,
    );
    scene.environment = Object.assign(sky, {
      mapping: EquirectangularReflectionMapping,
      needsUpdate: true,
    });
    scene.add(lamp(PointLight, 0.5, 1.5, -1)).fog = new Fog(0x2040ff, 0, 4);
    renderer.toneMapping = ACESFilmicToneMapping;
  },
};

test.for(Object.keys(SETTINGS))('under %s she looks as a standard material does', async (name) => {
  const stage = sharedScene();
  const { v, scene, ambient, draw } = stage;
  ambient.removeFromParent();
  SETTINGS[name](stage);
  const tan = textures({ tan: solid(190, 140, 110) });
  const paint = { BaseColor: file('tan'), RoughnessScale: scalar(0.5) };
  await v.update(swatch(material('metal_base', paint), tan));
  const ours = draw().at(0.5, 0.5);
  await v.update(null);
  scene.add(
    sheet(
      0.6,
      0.8,
      new MeshStandardMaterial({ color: new Color('rgb(190, 140, 110)'), roughness: 0.5 }),
    ).translateY(1),
  );
  expect(distance(ours, draw().at(0.5, 0.5))).toBeLessThan(3);
  expect(ours[0] > 40).toBe(name !== 'no light');
});

test.for(['reversedDepthBuffer', 'logarithmicDepthBuffer'])(
  'she draws, covered, under %s',
  async (mode) => {
    const { v, draw, renderer, scene } = openScene({ [mode]: true });
    scene.add(sheet(0.2, 0.2, new MeshNormalMaterial()).translateY(1).translateZ(-0.1));
    // The covers lie in the very plane of the skin.
    const figure = coveredBody().build();
    for (const { positions } of figure.parts.flatMap(({ chunks }) => chunks)) {
      for (let at = 1; at < positions.length; at += 3) positions[at] = 0;
    }
    await v.update(figure);
    expect(draw().count(NUDE)).toBe(0);
    v.object.rotation.y = 0.3;
    const frame = draw();
    expect(Math.min(frame.count(SKIN), frame.count(COVER))).toBeGreaterThan(300);
    expect([
      frame.count(NUDE),
      frame.at(0.5, 0.5)[2] < 60,
      renderer.getContext().getError(),
    ]).toEqual([0, true, 0]);
  },
);

test('her shadow follows her pose, she takes others’ shadows, and no outfit links a program', async () => {
  const { v, scene, renderer, ambient, draw } = openScene();
  renderer.shadowMap.enabled = true;
  ambient.intensity = 0;
  // The shadow falls to one side of her, on a wall.
  const sun = Object.assign(lamp(DirectionalLight, -2, 0, -2), { castShadow: true });
  const wall = Object.assign(sheet(4, 4, new MeshStandardMaterial()), {
    receiveShadow: true,
    castShadow: true,
  });
  scene.add(sun, wall.translateZ(-0.3));
  await v.update(hipPanel([1, 0, 0, 0], [1, 0, 0, 0]));
  const isShaded = (frame, height) => frame.at(-0.15, height)[0] < 20;
  expect([0.9, 0.25].map((height) => isShaded(draw(), height))).toEqual([true, false]);
  v.getBone('Hips').position.y -= 0.4;
  expect([0.9, 0.25].map((height) => isShaded(draw(), height))).toEqual([false, true]);

  const links = countCalls(renderer.getContext(), 'linkProgram');
  for (const template of ['skin', 'hair', 'mesh_decal', 'glass', 'eye_shadow', 'metal_base']) {
    await v.update(swatch(material(template)));
    draw();
  }
  expect(links.calls).toBe(0);

  const [lit] = draw().at(0.5, 0.5);
  sun.position.set(0, 0, -5);
  wall.position.z = -2.5;
  wall.material.shadowSide = DoubleSide;
  expect([lit > 80, draw().at(0.5, 0.5)[0]]).toEqual([true, 0]);
});

test('a material that knows four influences still skins her in place', async () => {
  const { v, scene, draw } = sharedScene();
  await v.update(hipPanel([0, 1, 0, 1, 0, 1, 0, 1], Array(8).fill(1 / 8)));
  v.object.position.x = 0.1;
  const outline = () => draw().pixels.map((pixel) => pixel[3]);
  const own = outline();
  scene.overrideMaterial = new MeshNormalMaterial();
  expect(outline()).toEqual(own);
  expect(own.filter(Boolean).length).toBeGreaterThan(1000);
});

test('queries answer in world space', async () => {
  const { v, camera } = sharedScene();
  await v.update(swatch(material('metal_base')));
  v.object.position.set(0.1, 0, 0.5);
  const { min, max } = v.measure();
  expect(distance([...min, ...max], [-0.2, 0.6, 0.5, 0.4, 1.4, 0.5])).toBeLessThan(1e-5);
  const raycaster = new Raycaster();
  camera.updateMatrixWorld();
  raycaster.setFromCamera(new Vector2(0, 0), camera);
  expect(distance(v.pick(raycaster).point, [0, 1, 0.5])).toBeLessThan(1e-5);
  expect(raycaster.intersectObject(v.object)[0].distance).toBeCloseTo(2.5);
});

test('without a renderer she learns what the GPU lacks, and dispose leaves nothing', async () => {
  const { v, draw, renderer } = openScene({ canvas: withoutCompression(addCanvas()) });
  await v.update(
    swatch(material('metal_base', { BaseColor: file('map') }), textures({ map: bc1(8, SKIN) })),
  );
  draw();
  await v.settled();
  expect(draw().count(SKIN)).toBeGreaterThan(1000);
  v.dispose();
  // The one texture is three.js's own table for the standard material.
  expect(renderer.info.memory).toMatchObject({ geometries: 0, textures: 1 });
  expect(renderer.info.programs).toHaveLength(0);
});
