// The browser's half of renderer.bench.ts.
import { createViewer, createVObject } from '@v/renderer';
import {
  Box3,
  DirectionalLight,
  HemisphereLight,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { fromWire } from '../packages/bench/src/wire.js';
import { StudioLights } from '../packages/renderer/src/lighting/studio-lights.js';

const download = async (name) => (await fetch(name)).arrayBuffer();

function openCanvas(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = canvas.getContext('webgl2', { antialias: true });
  // Reading a pixel waits until the GPU has drawn it.
  const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  finish();
  return { canvas, gl, finish };
}

/** The least that shows a model lit: two lights, and no shadows, environment or backdrop. */
function plainScene(canvas) {
  const renderer = new WebGLRenderer({ canvas, context: canvas.getContext('webgl2') });
  const key = new DirectionalLight(0xffffff, 2.5);
  key.position.set(1, 2, -2);
  const camera = new PerspectiveCamera(22, canvas.width / canvas.height, 1, 10);
  camera.position.set(0, 0.9, -5.3);
  camera.lookAt(0, 0.9, 0);
  const scene = new Scene().add(key, new HemisphereLight());
  return { renderer, scene, camera, draw: () => renderer.render(scene, camera) };
}

const loadGlb = async (bytes) => (await new GLTFLoader().parseAsync(bytes, '')).scene;

/** Each shows its input on a canvas, and gives the function that draws it. */
const WAYS = {
  async object(canvas, figure) {
    const { renderer, scene, camera, draw } = plainScene(canvas);
    const v = createVObject({ renderer });
    v.compile(renderer, scene, camera);
    await v.update(figure);
    scene.add(v.object);
    return draw;
  },
  async loader(canvas, bytes) {
    const { scene, draw } = plainScene(canvas);
    scene.add(await loadGlb(bytes));
    return draw;
  },
  async loaderInStudio(canvas, bytes) {
    const { renderer, scene, draw } = plainScene(canvas);
    const [model, lights] = [await loadGlb(bytes), new StudioLights()];
    model.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));
    lights.aim(0, new Box3(new Vector3(-0.6, 0, -0.2), new Vector3(0.6, 1.8, 0.2)));
    renderer.shadowMap.enabled = true;
    scene.clear().add(model, lights);
    return draw;
  },
  async viewer(canvas, figure) {
    const viewer = createViewer(canvas);
    await viewer.show(figure);
    return () => viewer.draw();
  },
};

/**
 * Gives a function that goes from a decoded figure, or a GLB's bytes, in memory to the finished
 * frame. That in turn gives one that draws another frame.
 */
async function prepareFrame(way, name) {
  const bytes = await download(name);
  const isGlb = name.endsWith('.glb');
  const input = isGlb ? bytes : fromWire(bytes);
  const { canvas, finish } = openCanvas(480, 720);
  return async () => {
    const draw = await WAYS[way](canvas, input);
    const drawToTheEnd = () => (draw(), finish());
    drawToTheEnd();
    return drawToTheEnd;
  };
}

async function firstFrame(way, name) {
  const draw = await prepareFrame(way, name);
  const start = performance.now();
  await draw();
  return performance.now() - start;
}

/** Counts live GL objects, and links, below three.js's own bookkeeping. */
function countObjects(gl) {
  const counts = { live: 0, links: 0 };
  const tally = (name, field, step) => {
    const original = gl[name].bind(gl);
    gl[name] = (...args) => ((counts[field] += step), original(...args));
  };
  for (const kind of [
    'Texture',
    'Buffer',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
    'Program',
  ]) {
    tally(`create${kind}`, 'live', 1);
    tally(`delete${kind}`, 'live', -1);
  }
  tally('linkProgram', 'links', 1);
  return counts;
}

/** Goes round the outfits, and ends on the one that it started with. */
async function changeOutfits(name, changes) {
  const outfits = fromWire(await download(name));
  const { canvas, gl, finish } = openCanvas(32, 32);
  const counts = countObjects(gl);
  // Uploads and releases are what is measured, so the triangles themselves are left undrawn.
  gl.drawElements = () => {};
  const viewer = createViewer(canvas);
  await viewer.show(outfits[0]);
  // A cover's first frame uploads it again, which frees a vertex array until the second.
  viewer.draw();
  viewer.draw();
  const before = { ...counts };
  const times = [];
  for (let change = 1; change <= changes; change++) {
    const start = performance.now();
    await viewer.show(outfits[change === changes ? 0 : change % outfits.length]);
    times.push(performance.now() - start);
    viewer.draw();
    finish();
  }
  viewer.draw();
  const { frames } = viewer.stats();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return {
    programs: before.links,
    linked: counts.links - before.links,
    leaked: counts.live - before.live,
    updateMs: times.sort((a, b) => a - b)[changes >> 1],
    idleFrames: viewer.stats().frames - frames,
  };
}

Object.assign(globalThis, { prepareFrame, firstFrame, changeOutfits });
