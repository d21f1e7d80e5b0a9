import { createViewer, createVObject } from '@v/renderer';
import { AmbientLight, NoToneMapping, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { onTestFinished } from 'vitest';

export const SIDE = 96;

// Each new context compiles its programs again, so the tests of a run share these.
let viewerForAll, rendererForAll;

/** The shared viewer, in the bind pose and the plain display. */
export function sharedViewer({ textureBudget = 2 ** 29 } = {}) {
  const viewer = (viewerForAll ??= facePanels());
  viewer.setPose(null);
  void viewer.show(null);
  void viewer.setTextureBudget(textureBudget);
  void viewer.setDisplay({
    mode: 'materials',
    body: true,
    exploded: 0,
    section: null,
    colors: null,
    heat: null,
  });
  return viewer;
}

export function addCanvas() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = `width: ${SIDE}px; height: ${SIDE}px`;
  return canvas;
}

/** Makes a canvas act as on a GPU that has no compressed formats. */
export function withoutCompression(canvas) {
  const gl = canvas.getContext('webgl2', { alpha: true, antialias: true });
  const getExtension = gl.getExtension.bind(gl);
  gl.getExtension = (name) => (/compress/.test(name) ? null : getExtension(name));
  return canvas;
}

function facePanels(options = {}, canvas = addCanvas()) {
  const viewer = createViewer(canvas, { theme: 'transparent', pixelRatio: 1, ...options });
  viewer.frame({ min: [-0.3, 0, 0.6], max: [0.3, 0, 1.4] }, { azimuth: 0, elevation: 0 });
  return viewer;
}

/** A viewer that looks straight at the panels, and closes with the test. */
export function openViewer(options, canvas) {
  const viewer = facePanels(options, canvas);
  onTestFinished(() => (viewer.renderer.domElement.remove(), viewer.dispose()));
  return viewer;
}

const createRenderer = (options) =>
  new WebGLRenderer({
    canvas: Object.assign(addCanvas(), { width: SIDE, height: SIDE }),
    alpha: true,
    ...options,
  });

function closeRenderer(renderer) {
  renderer.domElement.remove();
  renderer.forceContextLoss();
}

/** A user's scene, in which a white surface is white, and the panels lie as they do in a viewer. */
function fillScene(renderer, options) {
  const v = createVObject(options);
  const ambient = new AmbientLight(0xffffff, Math.PI);
  const scene = new Scene().add(v.object, ambient);
  const camera = new PerspectiveCamera(25.6, 1, 0.5, 10)
    .translateY(1)
    .translateZ(-2)
    .rotateY(Math.PI);
  const draw = () => (renderer.render(scene, camera), readFrame(renderer));
  return { renderer, scene, camera, ambient, v, draw };
}

/** A scene on a renderer of its own, which closes with the test. */
export function openScene(options) {
  const renderer = createRenderer(options);
  onTestFinished(() => closeRenderer(renderer));
  return fillScene(renderer);
}

/** A new scene on the shared renderer. */
export function sharedScene(options) {
  rendererForAll ??= createRenderer();
  Object.assign(rendererForAll, { clippingPlanes: [], toneMapping: NoToneMapping });
  return fillScene(rendererForAll, options);
}

/** The frame that was just drawn, bottom row first. */
export function readFrame(renderer) {
  const gl = renderer.getContext();
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const data = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  const pixels = Array.from({ length: width * height }, (_, at) => [
    ...data.subarray(at * 4, at * 4 + 4),
  ]);
  return {
    pixels,
    /** The pixel at a UV of the standard panel. */
    at: (u, v) =>
      pixels[
        Math.floor(height * (0.06 + 0.88 * v)) * width + Math.floor(width * (0.17 + 0.66 * u))
      ],
    /** How many pixels are bright in just the channels that are full in a pure colour. */
    count: (pure) =>
      pixels.filter((pixel) => {
        const bright = Math.min(...pixel.filter((_, channel) => pure[channel]));
        return pure.every((full, channel) => full || pixel[channel] < bright - 50);
      }).length,
  };
}

export async function drawFrame(viewer, figure) {
  if (figure) await viewer.show(figure);
  do {
    await viewer.v.settled();
    viewer.draw();
  } while (!viewer.v.ready);
  return readFrame(viewer.renderer);
}

/** Counts the calls of a GL function. */
export function countCalls(gl, name) {
  const original = gl[name].bind(gl);
  const counter = { calls: 0 };
  gl[name] = (...args) => (counter.calls++, original(...args));
  return counter;
}

export const codesOf = ({ notes }) => notes.map(({ code }) => code);

export async function animationFrames(count) {
  while (count-- > 0) await new Promise(requestAnimationFrame);
}

export async function loseAndRestore(renderer, meanwhile = () => {}) {
  const happens = (name) =>
    new Promise((resolve) =>
      renderer.domElement.addEventListener(name, () => setTimeout(resolve), { once: true }),
    );
  const control = renderer.getContext().getExtension('WEBGL_lose_context');
  control.loseContext();
  await happens('webglcontextlost');
  await meanwhile();
  control.restoreContext();
  await happens('webglcontextrestored');
}
