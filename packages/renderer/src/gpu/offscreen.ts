import {
  BufferAttribute,
  BufferGeometry,
  type Object3D,
  OrthographicCamera,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';

/** The shaders ignore it, but a reversed depth buffer needs a camera that has a projection. */
const ANY_CAMERA = new OrthographicCamera();

/** Draws to a target and leaves the renderer as it was, even in the middle of another frame. */
export function drawOffscreen(
  renderer: WebGLRenderer,
  what: Object3D,
  target: WebGLRenderTarget,
  slice?: number,
): void {
  const { autoClear, xr, info } = renderer;
  const before = [
    renderer.getRenderTarget(),
    renderer.getActiveCubeFace(),
    renderer.getActiveMipmapLevel(),
  ] as const;
  const [inHeadset, resetsInfo] = [xr.enabled, info.autoReset];
  renderer.autoClear = xr.enabled = info.autoReset = false;
  renderer.setRenderTarget(target, slice);
  renderer.render(what, ANY_CAMERA);
  renderer.setRenderTarget(...before);
  [renderer.autoClear, xr.enabled, info.autoReset] = [autoClear, inHeadset, resetsInfo];
}

/** One triangle that covers the whole target. */
export function createScreenTriangle(): BufferGeometry {
  const corners = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  return new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 3));
}
