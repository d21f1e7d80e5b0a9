import type { MultilayerMask } from '@v/formats';
import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  type BufferGeometry,
  Mesh,
  type RawShaderMaterial,
  RedIntegerFormat,
  RepeatWrapping,
  type Texture,
  UnsignedIntType,
  WebGLArrayRenderTarget,
  type WebGLRenderer,
} from 'three';
import { createScreenTriangle, drawOffscreen } from '../gpu/offscreen.js';
import { createPackMaterial } from '../gpu/programs.js';
import { MASK_TABLE_WIDTH, PACKINGS } from '../shaders/multilayer.js';
import type { SlicePlan } from './layer-slices.js';

/** Draws the slices of layer tiles. */
export class TilePacker extends Mesh<BufferGeometry, RawShaderMaterial> {
  override frustumCulled = false;

  constructor() {
    super(createScreenTriangle(), createPackMaterial());
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}

/** The array texture of one multilayered material. The GPU fills it from the maps as stored. */
export class LayerTiles {
  readonly #plan: SlicePlan;
  /** Two for each slice. */
  readonly #sources: readonly Texture[];
  readonly #target: WebGLArrayRenderTarget;
  #filledFor: object | undefined;

  constructor(plan: SlicePlan, sources: readonly Texture[]) {
    this.#plan = plan;
    this.#sources = sources;
    this.#target = new WebGLArrayRenderTarget(plan.side, plan.side, plan.slices.length, {
      depthBuffer: false,
      generateMipmaps: true,
      minFilter: LinearMipmapLinearFilter,
      magFilter: LinearFilter,
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
    });
  }

  get texture(): Texture {
    return this.#target.texture;
  }

  /** Fills the slices, unless that was done in this life of the GL `context`. */
  fill(renderer: WebGLRenderer, packer: TilePacker, context: object): void {
    if (this.#filledFor === context) return;
    this.#filledFor = context;
    const { uniforms } = packer.material;
    const { slices } = this.#plan;
    // The mips are allocated now, and drawn once, after the last slice.
    renderer.initRenderTarget(this.#target);
    slices.forEach(({ packing }, slice) => {
      [uniforms.mainMap.value, uniforms.extraMap.value] = this.#sources.slice(2 * slice);
      uniforms.packing.value = PACKINGS[packing];
      this.texture.generateMipmaps = slice === slices.length - 1;
      drawOffscreen(renderer, packer, this.#target, slice);
    });
    // Only the GPU's copy goes. They upload again if the context is lost.
    for (const source of this.#sources) if (source.width > 1) source.dispose();
  }

  dispose(): void {
    this.#target.dispose();
  }
}

/** A mask's grids and descriptors, for the shader to walk. */
export function createMaskTable(words: MultilayerMask['tiles']): DataTexture {
  const rows = Math.max(1, Math.ceil(words.length / MASK_TABLE_WIDTH));
  const padded = new Uint32Array(rows * MASK_TABLE_WIDTH);
  padded.set(words);
  const table = new DataTexture(padded, MASK_TABLE_WIDTH, rows, RedIntegerFormat, UnsignedIntType);
  table.needsUpdate = true;
  return table;
}
