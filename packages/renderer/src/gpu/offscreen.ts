import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  type Object3D,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';

const NO_CAMERA = new Camera();

export interface Offscreen {
  readonly target: WebGLRenderTarget;
  readonly camera?: Camera;
  /** Of an array target. */
  readonly slice?: number;
  readonly clearDepth?: boolean;
}

/** Draws to a target and leaves the renderer as it was, even in the middle of another frame. */
export function drawOffscreen(renderer: WebGLRenderer, what: Object3D, to: Offscreen): void {
  const { autoClear, xr, shadowMap, info } = renderer;
  const before = [
    renderer.getRenderTarget(),
    renderer.getActiveCubeFace(),
    renderer.getActiveMipmapLevel(),
  ] as const;
  const [inHeadset, updatesShadows, resetsInfo] = [
    xr.enabled,
    shadowMap.autoUpdate,
    info.autoReset,
  ];
  renderer.autoClear = xr.enabled = shadowMap.autoUpdate = info.autoReset = false;
  renderer.setRenderTarget(to.target, to.slice);
  if (to.clearDepth) renderer.clearDepth();
  renderer.render(what, to.camera ?? NO_CAMERA);
  renderer.setRenderTarget(...before);
  renderer.autoClear = autoClear;
  [xr.enabled, shadowMap.autoUpdate, info.autoReset] = [inHeadset, updatesShadows, resetsInfo];
}

/** One triangle that covers the whole target. */
export function createScreenTriangle(): BufferGeometry {
  const corners = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  return new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 3));
}
