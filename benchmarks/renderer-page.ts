// The browser's half of renderer.bench.ts.
import { createViewer } from '@v/renderer';
import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { fromWire } from '../packages/bench/src/wire.js';

const download = async (name) => (await fetch(name)).arrayBuffer();

function openCanvas(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = canvas.getContext('webgl2', { antialias: true });
  // Reading a pixel waits until the GPU has drawn it.
  const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  finish();
  return { canvas, gl, finish };
}

async function showFigure(canvas, figure) {
  const viewer = createViewer(canvas);
  await viewer.show(figure);
  return () => viewer.draw();
}

/** The least that shows a GLB lit: no shadows, environment or backdrop. */
async function showGlb(canvas, bytes) {
  const renderer = new WebGLRenderer({ canvas, context: canvas.getContext('webgl2') });
  const { scene: model } = await new GLTFLoader().parseAsync(bytes, '');
  const key = new DirectionalLight(0xffffff, 2.5);
  key.position.set(1, 2, -2);
  const camera = new PerspectiveCamera(22, canvas.width / canvas.height, 1, 10);
  camera.position.set(0, 0.9, -5.3);
  camera.lookAt(0, 0.9, 0);
  const scene = new Scene().add(model, key, new HemisphereLight());
  return () => renderer.render(scene, camera);
}

/**
 * Gives a function that goes from a decoded figure, or a GLB's bytes, in memory to the finished
 * frame. That in turn gives one that draws another frame.
 */
async function prepareFrame(name) {
  const bytes = await download(name);
  const isGlb = name.endsWith('.glb');
  const input = isGlb ? bytes : fromWire(bytes);
  const { canvas, finish } = openCanvas(480, 720);
  return async () => {
    const draw = await (isGlb ? showGlb : showFigure)(canvas, input);
    const drawToTheEnd = () => (draw(), finish());
    drawToTheEnd();
    return drawToTheEnd;
  };
}

async function firstFrame(name) {
  const draw = await prepareFrame(name);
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
