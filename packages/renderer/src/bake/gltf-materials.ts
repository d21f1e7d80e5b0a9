import type { Document, Material, Texture } from '@gltf-transform/core';
import { scaleRgb } from '../surface/color.js';
import type { BakedMaterial } from './bake-surface.js';
import type { BakedMap } from './baked-image.js';
import { encodePng } from './png.js';

/** Adds baked materials to a document. */
export class MaterialWriter {
  readonly #document: Document;
  readonly #encoding: Promise<unknown>[] = [];

  constructor(document: Document) {
    this.#document = document;
  }

  add(name: string, baked: BakedMaterial): Material {
    const { baseColor, normal, metallicRoughness, emissive, alphaMode, alphaCutoff } = baked;
    return this.#document
      .createMaterial(name)
      .setBaseColorFactor([...baseColor.factor])
      .setBaseColorTexture(this.#texture(`${name} color`, baseColor))
      .setNormalTexture(this.#texture(`${name} normal`, normal))
      .setRoughnessFactor(metallicRoughness.factor[1])
      .setMetallicFactor(metallicRoughness.factor[2])
      .setMetallicRoughnessTexture(this.#texture(`${name} metallic roughness`, metallicRoughness))
      .setEmissiveFactor([...scaleRgb(emissive.factor)])
      .setEmissiveTexture(this.#texture(`${name} emissive`, emissive))
      .setAlphaMode(alphaMode)
      .setAlphaCutoff(alphaCutoff);
  }

  /** Resolves when every image is in the document. */
  async finish(): Promise<void> {
    await Promise.all(this.#encoding);
  }

  #texture(name: string, { image }: BakedMap): Texture | null {
    if (!image) return null;
    const texture = this.#document.createTexture(name).setMimeType('image/png');
    this.#encoding.push(encodePng(image).then((png) => texture.setImage(png)));
    return texture;
  }
}
