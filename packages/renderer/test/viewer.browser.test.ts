import { packMask } from '@v/formats/internal';
import { createViewer, linkCameras } from '@v/renderer';
import { expect, test } from 'vitest';
import {
  addCanvas,
  animationFrames,
  codesOf,
  countCalls,
  drawFrame,
  loseAndRestore,
  openViewer,
  readFrame,
  sharedViewer,
  SIDE,
  withoutCompression,
} from './canvas.js';
import {
  bc1,
  COVER,
  coveredBody,
  file,
  hipPanel,
  layeredResources,
  looseFigure,
  material,
  panel,
  partAssets,
  SKIN,
  swatch,
  textures,
  toResources,
} from './panels.js';

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];
const painted = (path) => material('metal_base', { BaseColor: file(path) });
const resources = toResources(textures({ red: bc1(8, RED), blue: bc1(8, BLUE) }));
const shirt = partAssets([panel()], [painted('red')]);
const jacket = partAssets([panel({ y: 0.02, right: 0 })], [painted('blue')]);
const dressed = () => looseFigure({ t1_shirt: shirt, t2_jacket: jacket }, resources);
const slowFigure = (rgb) => swatch(painted('map'), textures({ map: bc1(4096, rgb) }));

function pickAt(viewer, u, v) {
  const { left, top } = viewer.renderer.domElement.getBoundingClientRect();
  return viewer.pick(left + SIDE * u, top + SIDE * v)?.part;
}

test('an update keeps what is unchanged, even from a copy of the figure', async () => {
  const viewer = sharedViewer();
  await drawFrame(viewer, dressed());
  const gl = viewer.renderer.getContext();
  const uploads = [countCalls(gl, 'bufferData'), countCalls(gl, 'compressedTexSubImage2D')];
  const before = viewer.stats();
  const frame = await drawFrame(
    viewer,
    structuredClone(looseFigure({ t1_shirt: shirt }, resources)),
  );
  expect(uploads.map(({ calls }) => calls)).toEqual([0, 0]);
  expect(frame.count(BLUE)).toBe(0);
  expect(viewer.stats().geometries).toBe(before.geometries - 1);
  expect(viewer.stats().textures).toBeLessThan(before.textures);
});

test('outfit changes link no program and leave nothing behind', async () => {
  const viewer = sharedViewer();
  const gl = viewer.renderer.getContext();
  const mask = packMask([new Uint8Array(16), new Uint8Array(16).fill(255)], 4, 4);
  const layered = { MultilayerSetup: file('setup'), MultilayerMask: file('mask') };
  const colors = [
    [1, 0, 0],
    [0, 1, 0],
  ];
  const wearing = (template) => swatch(material(template, layered), layeredResources(colors, mask));
  await drawFrame(viewer, wearing('multilayered'));
  const first = dressed();
  await drawFrame(viewer, first);
  const { frames: _, ...before } = viewer.stats();
  const calls = Object.fromEntries(
    [
      'linkProgram',
      'createTexture',
      'deleteTexture',
      'createBuffer',
      'deleteBuffer',
      'createFramebuffer',
      'deleteFramebuffer',
      'createVertexArray',
      'deleteVertexArray',
    ].map((name) => [name, countCalls(gl, name)]),
  );
  const templates = [
    'skin',
    'mesh_decal',
    'multilayered',
    'glass_onesided',
    'eye',
    'eye_shadow',
    'hair',
    'unheard_of',
  ];
  for (let change = 0; change < 16; change++) {
    await viewer.setDisplay({
      mode: ['materials', 'materials', 'heat'][change % 3],
      exploded: change % 5 === 4 ? 1 : 0,
    });
    await drawFrame(viewer, wearing(templates[change % templates.length]));
  }
  await drawFrame(viewer, first);
  expect(viewer.stats()).toMatchObject(before);
  expect(before.programs).toBeLessThanOrEqual(12);
  expect(calls.linkProgram.calls).toBe(0);
  for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'VertexArray']) {
    expect(calls[`create${kind}`].calls, kind).toBeGreaterThan(0);
    expect(calls[`delete${kind}`].calls, kind).toBe(calls[`create${kind}`].calls);
  }
  expect(gl.getError()).toBe(0);
});

test('a load gives way to a later one, and to its signal', async () => {
  const viewer = openViewer({}, withoutCompression(addCanvas()));
  const figure = dressed();
  const results = await Promise.all([viewer.show(slowFigure(SKIN)), viewer.show(figure)]);
  expect(results.map(({ status }) => status)).toEqual(['superseded', 'applied']);
  const { textures: held } = (await drawFrame(viewer), viewer.stats());

  const stop = new AbortController();
  const stopped = viewer.show(slowFigure(SKIN), { signal: stop.signal });
  stop.abort();
  expect((await stopped).status).toBe('superseded');
  expect((await drawFrame(viewer)).count(SKIN)).toBe(0);
  expect(viewer.v.figure).toBe(figure);
  expect(viewer.stats().textures).toBe(held);
});

test('an idle scene draws no frames', async () => {
  const viewer = openViewer();
  await viewer.show(dressed());
  await animationFrames(4);
  const { frames } = viewer.stats();
  expect(frames).toBeGreaterThan(0);
  await animationFrames(10);
  expect(viewer.stats().frames).toBe(frames);
  viewer.setTheme('dark');
  await animationFrames(4);
  expect(viewer.stats().frames).toBe(frames + 1);
  // A snapshot stands for the frame that was due.
  viewer.setTheme('light');
  await viewer.snapshot();
  await animationFrames(4);
  expect(viewer.stats().frames).toBe(frames + 2);
});

test('a lost context comes back with the figure that was shown meanwhile', async () => {
  const viewer = openViewer();
  const before = await drawFrame(viewer, dressed());
  await drawFrame(viewer, coveredBody().build());
  await loseAndRestore(viewer.renderer, async () => {
    await viewer.show(dressed());
    await expect(viewer.snapshot()).rejects.toMatchObject({ code: 'context-lost' });
  });
  const frame = await new Promise((resolve) => {
    viewer.on('frame', () => resolve(readFrame(viewer.renderer)));
    viewer.setTheme('transparent');
  });
  expect(frame.pixels).toEqual(before.pixels);
});

test('all eight influences move a vertex, for the eye and for the pointer', async () => {
  const viewer = sharedViewer();
  // The four heaviest stay put. The others are the hips, which sink in a crouch.
  const weights = [0.1, 0.13, 0.13, 0.12, 0.13, 0.13, 0.125, 0.135];
  const rest = await drawFrame(
    viewer,
    hipPanel([1, 0, 0, 1, 0, 1, 1, 0], weights, resources, painted('red')),
  );
  expect([rest.at(0.5, 0.95)[3], rest.at(0.5, 0.36)[3], pickAt(viewer, 0.5, 0.62)]).toEqual([
    255,
    0,
    undefined,
  ]);
  viewer.setPose('crouch');
  const crouched = await drawFrame(viewer);
  expect([crouched.at(0.5, 0.95)[3], crouched.at(0.5, 0.36)[3], pickAt(viewer, 0.5, 0.62)]).toEqual(
    [0, 255, 'loose/t1_shirt'],
  );

  viewer.play('idle');
  await animationFrames(4);
  expect(viewer.v.pose.seconds).toBeGreaterThan(0);
  viewer.setPose('cartwheel');
  expect((await drawFrame(viewer)).pixels).toEqual(rest.pixels);
  expect(codesOf(viewer)).toEqual(['unknown-clip']);
});

test('display modes, sections and picking', async () => {
  const viewer = sharedViewer();
  await drawFrame(viewer, dressed());
  expect([pickAt(viewer, 0.3, 0.5), pickAt(viewer, 0.7, 0.5), pickAt(viewer, 0.02, 0.5)]).toEqual([
    'loose/t2_jacket',
    'loose/t1_shirt',
    undefined,
  ]);

  await viewer.setDisplay({ mode: 'layers', colors: new Map([['loose/t2_jacket', '#00ff00']]) });
  const layers = await drawFrame(viewer);
  expect([layers.count(RED), layers.count(SKIN) > 1000]).toEqual([0, true]);

  await viewer.setDisplay({
    mode: 'heat',
    heat: new Map([['loose/t1_shirt', [Float32Array.of(0, 0, 0.02, 0.02)]]]),
  });
  const heat = await drawFrame(viewer);
  const redness = ([r, g]) => r - g;
  expect(redness(heat.at(0.8, 0.9))).toBeGreaterThan(100);
  expect(redness(heat.at(0.2, 0.9))).toBeLessThan(10);

  await viewer.setDisplay({
    mode: 'materials',
    section: { point: [0, 0.01, 0], normal: [0, 1, 0] },
  });
  expect((await drawFrame(viewer)).count(BLUE)).toBe(0);
  expect(pickAt(viewer, 0.3, 0.5)).toBe('loose/t1_shirt');

  await viewer.setDisplay({ section: null, exploded: 1 });
  const [inner, outer] = ['t1_shirt', 't2_jacket'].map((name) =>
    viewer.v.measure({ parts: [`loose/${name}`] }),
  );
  expect(outer.max.x).toBeLessThan(inner.min.x);
});

test('the body switch takes the skin and its covers, and releases them', async () => {
  const viewer = sharedViewer();
  await drawFrame(viewer, coveredBody().build());
  const { geometries } = viewer.stats();
  await viewer.setDisplay({ body: false });
  expect((await drawFrame(viewer)).pixels.every((pixel) => pixel[3] === 0)).toBe(true);
  expect(viewer.stats().geometries).toBe(geometries - 3);
  await viewer.setDisplay({ body: true });
  expect((await drawFrame(viewer)).count(COVER)).toBeGreaterThan(0);
});

test('the keyboard moves the camera, and a linked viewer follows', async () => {
  const [viewer, other] = [openViewer(), openViewer()];
  linkCameras(viewer, other);
  const start = viewer.camera;
  const press = (key, more) =>
    viewer.renderer.domElement.dispatchEvent(new KeyboardEvent('keydown', { key, ...more }));
  press('ArrowLeft');
  press('+');
  press('ArrowUp', { shiftKey: true });
  expect(other.camera.azimuth).toBeCloseTo(10);
  expect(other.camera.distance).toBeLessThan(start.distance);
  expect(other.camera.target[2]).toBeGreaterThan(start.target[2]);
  press('Home');
  expect(other.camera.distance).toBeCloseTo(start.distance);
});

test('a snapshot is a PNG of any size, and the canvas follows its box', async () => {
  const viewer = openViewer();
  const canvas = viewer.renderer.domElement;
  await viewer.show(dressed());
  const picture = await createImageBitmap(await viewer.snapshot({ width: 60, height: 200 }));
  const context = new OffscreenCanvas(60, 200).getContext('2d');
  context.drawImage(picture, 0, 0);
  const [r, , b] = context.getImageData(50, 100, 1, 1).data;
  expect([picture.width, picture.height, r > b + 100, canvas.width]).toEqual([60, 200, true, SIDE]);
  await expect(viewer.snapshot({ width: 1e6 })).rejects.toMatchObject({ code: 'bad-size' });

  canvas.style.width = '150px';
  await animationFrames(3);
  expect([canvas.width, canvas.height]).toEqual([150, SIDE]);
});

test('a canvas without a CSS size does not grow, and dispose releases its context', async () => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const viewer = openViewer({ pixelRatio: 2 }, canvas);
  await animationFrames(4);
  expect([canvas.clientWidth, canvas.clientHeight, canvas.width]).toEqual([300, 150, 600]);
  viewer.dispose();
  expect(viewer.renderer.getContext().isContextLost()).toBe(true);
  expect(() => createViewer(canvas)).toThrow(/no WebGL 2/);
});
