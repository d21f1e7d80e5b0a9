import type { WebGLRenderer } from 'three';

/** Finer than this costs much and shows little. */
const MOST_PIXEL_RATIO = 2;

/** Gives a canvas as many pixels as it has on the page. Returns whether that changed its size. */
export function fitCanvas(renderer: WebGLRenderer, pixelRatio?: number): boolean {
  const canvas = renderer.domElement;
  const { clientWidth, clientHeight } = canvas;
  // A canvas that is not on the page keeps the size that it was given.
  if (clientWidth === 0 || clientHeight === 0) return false;
  const ratio = pixelRatio ?? Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
  const [width, height] = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
  if (width === canvas.width && height === canvas.height) return false;
  renderer.setSize(width, height, false);
  // Without a CSS size, a canvas is as large as its pixels, and would grow without end.
  const follows = (now: number, before: number, pixels: number): boolean =>
    now !== before && now === pixels;
  if (follows(canvas.clientWidth, clientWidth, width)) canvas.style.width = `${clientWidth}px`;
  if (follows(canvas.clientHeight, clientHeight, height)) canvas.style.height = `${clientHeight}px`;
  return true;
}
