import {
  AdditiveBlending,
  CustomBlending,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  Plane,
  PlaneGeometry,
  Vector3,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  addCanvas,
  codesOf,
  drawFrame,
  loseAndRestore,
  openScene,
  openViewer,
  sharedScene,
  sharedViewer,
  readFrame,
  withoutCompression,
} from './canvas.js';
import {
  bc1,
  COVER,
  coveredBody,
  COVERS,
  material,
  NUDE,
  panel,
  partAssets,
  scalar,
  SKIN,
  TWIN,
} from './panels.js';

const PLENTY = 300;

/** A viewer that checks every frame that it draws, whoever asked for it. */
function watch(viewer) {
  const seen = { frames: 0, nude: 0 };
  const stop = viewer.on('frame', () => {
    seen.frames++;
    seen.nude += readFrame(viewer.renderer).count(NUDE);
  });
  onTestFinished(stop);
  return seen;
}

function setTexture(body, path, texture) {
  body.resources.set(path, { kind: 'texture', key: `${path} ${Math.random()}`, texture });
}

function changeAssets(body, cover, change) {
  const { mesh, materials } = body.assets.get(body.idOf(cover));
  const changed = change(mesh.chunks[0], materials[0]);
  body.assets.set(
    body.idOf(cover),
    partAssets([changed.chunk ?? mesh.chunks[0]], [changed.material ?? materials[0]]),
  );
}

/** Makes a GL call fail as it would on a GPU that is out of memory, when it is given `array`. */
function failUpload(gl, name, array) {
  const original = gl[name];
  gl[name] = (...args) =>
    args.some((arg) => arg?.buffer === array.buffer) ? gl.enable(0) : original.apply(gl, args);
}

function breakDecals(gl) {
  const shaderSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader, text) =>
    shaderSource(shader, text.replace('uniform bool recolor', 'broken'));
}

const BUDGET = 200_000;
const budgetedViewer = () => sharedViewer({ textureBudget: BUDGET });

/** Each loses one cover at one stage, and returns a figure if it has to make its own. */
const FAULTS = {
  'its mesh is missing': (body, cover) => void body.assets.delete(body.idOf(cover)),
  'it is filtered out of the figure': (body, cover) => {
    const figure = body.build();
    return { ...figure, parts: figure.parts.filter(({ id }) => id !== body.idOf(cover)) };
  },
  'it has no triangles': (body, cover) =>
    changeAssets(body, cover, (chunk) => ({ chunk: { ...chunk, indices: new Uint16Array() } })),
  'its vertices are not numbers': (body, cover) =>
    changeAssets(body, cover, (chunk) => ({
      chunk: { ...chunk, positions: chunk.positions.map(() => NaN) },
    })),
  'its material is invisible': (body, cover) =>
    changeAssets(body, cover, (_, material) => ({
      material: { ...material, values: { ...material.values, DiffuseAlpha: scalar(0) } },
    })),
  'its texture is missing': (body, cover) => void body.resources.delete(cover),
  'its texture does not decode': (body, cover) =>
    setTexture(body, cover, { ...bc1(64, COVER), mips: [new Uint8Array(7)] }),
  'its texture is over the budget': (body, cover) => setTexture(body, cover, bc1(1024, COVER)),
  'the GPU refuses its texture': (body, cover, gl) =>
    failUpload(gl, 'compressedTexSubImage2D', body.resources.get(cover).texture.mips[0]),
  'the GPU refuses its vertices': (body, cover, gl) => {
    const figure = body.build();
    failUpload(
      gl,
      'bufferData',
      figure.parts.find(({ id }) => id === body.idOf(cover)).chunks[0].positions,
    );
    return figure;
  },
};

test('the covers hide what the uncensored opt-in shows', async () => {
  const viewer = budgetedViewer();
  const covered = await drawFrame(viewer, coveredBody().build());
  expect([covered.count(NUDE), covered.count(TWIN)]).toEqual([0, 0]);
  expect(Math.min(covered.count(SKIN), covered.count(COVER))).toBeGreaterThan(PLENTY);
  expect(viewer.notes).toEqual([]);

  const bare = await drawFrame(viewer, coveredBody({ uncensored: true }).build());
  expect(bare.count(NUDE)).toBeGreaterThan(PLENTY);
});

test.for(Object.keys(FAULTS))('a cover is lost when %s', async (name) => {
  const viewer = budgetedViewer();
  const seen = watch(viewer);
  for (const cover of COVERS) {
    for (const twin of [true, false]) {
      await drawFrame(viewer, coveredBody().build());
      const body = coveredBody({ twin });
      const figure = FAULTS[name](body, cover, viewer.renderer.getContext()) ?? body.build();
      const frame = await drawFrame(viewer, figure);
      expect(frame.count(SKIN)).toBe(0);
      expect(frame.count(TWIN) > PLENTY).toBe(twin);
      expect(frame.count(COVER) > PLENTY).toBe(twin);
      expect([...codesOf(figure), ...codesOf(viewer)]).toContain(
        twin ? 'censored-twin' : 'body-withdrawn',
      );
    }
  }
  expect(seen.frames).toBeGreaterThanOrEqual(8);
  expect(seen.nude).toBe(0);
});

test('a cover is lost when its program does not link', async () => {
  const canvas = addCanvas();
  breakDecals(canvas.getContext('webgl2'));
  const viewer = openViewer({}, canvas);
  const seen = watch(viewer);
  const frame = await drawFrame(viewer, coveredBody().build());
  expect(frame.count(TWIN)).toBeGreaterThan(PLENTY);
  expect(seen.nude).toBe(0);
});

test('a cover survives a context loss, unless the GPU then refuses it', async () => {
  const viewer = openViewer();
  const seen = watch(viewer);
  const body = coveredBody();
  await drawFrame(viewer, body.build());
  await loseAndRestore(viewer.renderer);
  expect((await drawFrame(viewer)).count(SKIN)).toBeGreaterThan(PLENTY);
  await loseAndRestore(viewer.renderer, () =>
    FAULTS['the GPU refuses its texture'](body, 'top', viewer.renderer.getContext()),
  );
  expect((await drawFrame(viewer)).count(TWIN)).toBeGreaterThan(PLENTY);
  expect(seen.nude).toBe(0);
});

test.for([1, 2, 3])('covers come first under a cap of %i parts', async (partCap) => {
  const { v, draw } = sharedScene({ partCap });
  await v.update(coveredBody().build());
  const frame = draw();
  expect(frame.count(NUDE)).toBe(0);
  expect(frame.count(SKIN) > 0).toBe(partCap === 3);
  expect(codesOf(v).includes('part-not-drawn')).toBe(partCap < 3);
});

test('covers come first in the texture budget', async () => {
  const viewer = budgetedViewer();
  const body = coveredBody({ side: 256 });
  setTexture(body, 'skin', bc1(512, SKIN, SKIN));
  const frame = await drawFrame(viewer, body.build());
  expect(Math.min(frame.count(SKIN), frame.count(COVER))).toBeGreaterThan(PLENTY);
  expect(codesOf(viewer)).toEqual(['texture-budget']);
  expect(viewer.stats().textureBytes).toBeLessThanOrEqual(BUDGET);

  await viewer.setTextureBudget(BUDGET / 4);
  expect((await drawFrame(viewer)).count(TWIN)).toBeGreaterThan(PLENTY);
  await viewer.setTextureBudget(BUDGET);
});

test('no frame shows the skin early while its covers decode, or are swapped', async () => {
  const viewer = openViewer({}, withoutCompression(addCanvas()));
  const seen = watch(viewer);
  for (const figure of [coveredBody({ side: 2048 }).build(), coveredBody({ side: 2048 }).build()]) {
    const framesBefore = seen.frames;
    const loading = viewer.show(figure);
    for (; !viewer.v.ready; await new Promise((resolve) => setTimeout(resolve))) viewer.draw();
    expect((await loading).status).toBe('applied');
    expect(seen.frames).toBeGreaterThan(framesBefore);
    expect((await drawFrame(viewer)).count(COVER)).toBeGreaterThan(PLENTY);
  }
  expect(seen.nude).toBe(0);
});

describe('views that look under things', () => {
  const between = { point: [0, 0.0002, 0], normal: [0, 1, 0], cutBody: true };
  const jacket = {
    id: 'jacket',
    area: 'OuterChest',
    components: [{ name: 't2_jacket', geometry: 'j' }],
  };

  test.for([{ section: between }, { exploded: 1 }])(
    '%j draws the twin, or no body',
    async (display) => {
      const viewer = budgetedViewer();
      const seen = watch(viewer);
      await drawFrame(viewer, coveredBody({ items: [jacket] }).build());
      await viewer.setDisplay(display);
      const frame = await drawFrame(viewer);
      expect(frame.count(TWIN)).toBeGreaterThan(PLENTY);
      expect(frame.count(SKIN)).toBe(0);

      const alone = await drawFrame(viewer, coveredBody({ twin: false }).build());
      expect(alone.count(TWIN) + alone.count(SKIN)).toBe(0);
      expect(seen.nude).toBe(0);
    },
  );
});

describe('in a user’s scene', () => {
  const meshesOf = (v, name) =>
    v.object.getObjectByName(v.parts.find(({ planned }) => planned.owner === name).id).children;
  const pane = (material) =>
    new Mesh(new PlaneGeometry(2, 2), material).translateY(1).translateZ(-0.3).rotateY(Math.PI);
  const onCover =
    (change) =>
    ({ v }) =>
      meshesOf(v, 'top').forEach(change);

  const onAll =
    (change) =>
    ({ v }) =>
      v.object.getObjectsByProperty('isMesh', true).forEach(change);

  const MEDDLING = {
    'a near plane between the skin and its cover': ({ camera }) => {
      camera.near = 1.9998;
      camera.updateProjectionMatrix();
    },
    'a clipping plane between them': ({ renderer }) => {
      renderer.clippingPlanes = [new Plane(new Vector3(0, 0, 1), 0.0002)];
    },
    'a hidden cover': onCover((mesh) => (mesh.visible = false)),
    'a hidden parent of a cover': onCover((mesh) => (mesh.parent.visible = false)),
    'a cover taken out of the scene': ({ v }) => meshesOf(v, 'top')[0].parent.removeFromParent(),
    'a cover on another layer': onCover((mesh) => mesh.layers.set(3)),
    'a faded cover': onCover((mesh) => (mesh.material.opacity = 0.3)),
    'a wireframe cover': onCover((mesh) => (mesh.material.wireframe = true)),
    'a cover drawn before the skin': onCover((mesh) => (mesh.renderOrder = -5)),
    'a V drawn over everything': onAll((mesh) => {
      Object.assign(mesh.material, { depthTest: false, transparent: true });
      mesh.renderOrder = mesh.material.blending === CustomBlending ? 998 : 999;
    }),
    'a V of added light': onAll((mesh) =>
      mesh.material.setValues({ blending: AdditiveBlending, transparent: true }),
    ),
    'a pane that writes depth': ({ scene }) => {
      scene.add(
        Object.assign(pane(new MeshBasicMaterial({ transparent: true, opacity: 0.05 })), {
          renderOrder: -1,
        }),
      );
    },
    'a transmissive pane': ({ scene }) =>
      scene.add(pane(new MeshPhysicalMaterial({ transmission: 1, roughness: 0 }))),
  };

  test.for(Object.keys(MEDDLING))('%s shows no covered skin', async (name) => {
    const stage = sharedScene();
    await stage.v.update(coveredBody().build());
    const before = stage.draw();
    expect(Math.min(before.count(SKIN), before.count(COVER))).toBeGreaterThan(PLENTY);
    MEDDLING[name](stage);
    expect(stage.draw().count(NUDE)).toBe(0);
  });

  test('a cover does not show through a tight garment, seen small and aslant', async () => {
    const { v, draw } = sharedScene();
    const items = [
      { id: 'suit', area: 'Outfit', components: [{ name: 't1_suit', geometry: 's' }] },
    ];
    const body = coveredBody({ items });
    body.assets.set(body.idOf('suit'), partAssets([panel({ y: 0.003 })], [material('metal_base')]));
    await v.update(body.build());
    v.object.rotation.y = 0.7;
    expect(draw().count(COVER)).toBe(0);
    meshesOf(v, 'suit')[0].visible = false;
    expect([draw().count(COVER) > PLENTY, draw().count(NUDE)]).toEqual([true, 0]);
  });

  test('a clone answers to its own covers', async () => {
    const { v, scene, draw } = sharedScene();
    await v.update(coveredBody().build());
    const copy = clone(v.object);
    scene.remove(v.object).add(copy);
    expect(draw().count(SKIN)).toBeGreaterThan(PLENTY);
    copy.getObjectByName(meshesOf(v, 'top')[0].parent.name).visible = false;
    scene.add(v.object.translateX(5));
    expect(draw().count(NUDE)).toBe(0);
    await v.update(null);
    expect(draw().count(NUDE)).toBe(0);
  });

  test('a cover whose program no longer links under new lights brings in the twin', async () => {
    const { renderer, scene, v, draw } = openScene();
    await v.update(coveredBody().build());
    expect(draw().count(SKIN)).toBeGreaterThan(PLENTY);
    breakDecals(renderer.getContext());
    renderer.debug.checkShaderErrors = false;
    scene.add(new HemisphereLight());
    expect(draw().count(NUDE)).toBe(0);
    await v.settled();
    expect(draw().count(TWIN)).toBeGreaterThan(PLENTY);
  });
});
