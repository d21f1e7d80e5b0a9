import {
  Box3,
  DepthTexture,
  Group,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  OrthographicCamera,
  RedFormat,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { drawOffscreen } from '../gpu/offscreen.js';
import { toUniforms } from '../gpu/programs.js';
import { SHADOW_TILES } from '../shaders/light.js';
import type { RigLight } from './light-rig.js';
import type { LightTable } from './light-table.js';

/** Upright, as a figure is. */
const TILE = { width: 512, height: 1024 };
/** Metres of empty map around the figure, where the widest penumbra can fall. */
const MARGIN = 0.07;
/** A broad shadow uses only a corner of its tile, because large texels smooth it. */
const BROAD_PENUMBRA = 0.03;
const BROAD_SHARE = 1 / 4;
const DEPTH_BIAS = 0.002;
const CLIP_TO_TEXTURE = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

/** The figure's shadows on itself: one map for each casting light, drawn only when it changes. */
export class ShadowAtlas {
  /** Depth-only twins of the opaque chunks, in game space. */
  readonly casters = new Group();
  readonly #depth = Object.assign(new DepthTexture(TILE.width * SHADOW_TILES, TILE.height), {
    compareFunction: LessEqualCompare,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  });
  readonly #target = new WebGLRenderTarget(TILE.width * SHADOW_TILES, TILE.height, {
    format: RedFormat,
    depthTexture: this.#depth,
  });
  readonly #camera = new OrthographicCamera();
  readonly #table: LightTable;
  #drawn: string | undefined;

  readonly uniforms = toUniforms({
    shadowAtlas: this.#depth,
    shadowCount: 0,
    gameToShadow: new Matrix4(),
  });

  constructor(table: LightTable) {
    this.#table = table;
  }

  /** Call it for each new context. The shaders need the texture even when nothing casts. */
  allocate(renderer: WebGLRenderer): void {
    this.#target.scissorTest = true;
    renderer.initRenderTarget(this.#target);
    this.invalidate();
  }

  /** Call it when the casters have moved. */
  invalidate(): void {
    this.#drawn = undefined;
  }

  /** Looks at the bounds from a light, as if the light were far away. */
  #aim({ place, range }: RigLight, bounds: Box3): void {
    const camera = this.#camera;
    const centre = bounds.getCenter(new Vector3());
    camera.up.set(0, 0, 1);
    camera.position.fromArray(place);
    if (!range) camera.position.add(centre);
    camera.lookAt(centre);
    camera.updateMatrixWorld();
    const { min, max } = new Box3()
      .copy(bounds)
      .applyMatrix4(camera.matrixWorldInverse)
      .expandByScalar(MARGIN);
    Object.assign(camera, {
      left: min.x,
      right: max.x,
      bottom: min.y,
      top: max.y,
      near: -max.z,
      far: -min.z,
    });
    camera.updateProjectionMatrix();
  }

  draw(renderer: WebGLRenderer, lights: readonly RigLight[], bounds: Box3): void {
    const casting = bounds.isEmpty() ? [] : lights;
    const state = casting.map(({ place }) => place.map((part) => part.toFixed(3))).join();
    if (state === this.#drawn) return;
    this.#drawn = state;
    this.uniforms.shadowCount.value = casting.length;
    casting.forEach((light, tile) => {
      const camera = this.#camera;
      this.#aim(light, bounds);
      const share = (light.penumbra ?? 0) > BROAD_PENUMBRA ? BROAD_SHARE : 1;
      this.#target.scissor.set(tile * TILE.width, 0, TILE.width, TILE.height);
      this.#target.viewport.set(tile * TILE.width, 0, share * TILE.width, share * TILE.height);
      const gameToShadow = this.uniforms.gameToShadow.value.multiplyMatrices(
        camera.projectionMatrix,
        camera.matrixWorldInverse,
      );
      drawOffscreen(renderer, this.casters, { target: this.#target, camera, clearDepth: true });
      const matrix = new Matrix4()
        .makeScale(share, share, 1)
        .multiply(CLIP_TO_TEXTURE)
        .multiply(gameToShadow);
      matrix.elements[14] -= DEPTH_BIAS / (camera.far - camera.near);
      this.#table.write(tile, 'shadowMatrix', matrix.transpose().elements.slice(0, 12));
      this.#table.write(tile, 'shadowRadius', [light.penumbra ?? 0]);
    });
    // The GPU starts on the maps while the rest of the frame is being put together.
    renderer.getContext().flush();
  }

  dispose(): void {
    this.#target.dispose();
  }
}
