import type { Material as GltfMaterial, Texture as GltfTexture } from '@gltf-transform/core';
import type { Material, MaterialValue } from '../material/material.js';
import type { Mesh } from '../mesh/mesh.js';
import type { FormatNote } from '../notes.js';
import type { ReadOptions } from '../read-options.js';
import type { Texture } from '../texture/texture.js';
import type { Image } from './decode-image.js';
import { openGlb } from './document.js';
import { listPrimitives } from './primitives.js';
import { toMesh } from './read-glb.js';

/** A GLB with its own metallic-roughness materials. */
export interface GlbWithMaterials {
  readonly mesh: Mesh;
  /**
   * One per chunk, of the template `gltf` and with glTF's names for its values. It is null where
   * the file has only an untextured white, which is what exporters write for no material.
   */
  readonly materials: readonly (Material | null)[];
  /** By the path that a material gives for it: `<file>#<image> <use>`. */
  readonly textures: ReadonlyMap<string, Texture>;
}

const LARGEST_SIDE = 8192;
/** The channel that holds each use of a picture. The others take all four. */
const CHANNELS: Record<string, number | undefined> = { roughness: 1, metallic: 2 };

type Use = 'baseColor' | 'emissive' | 'normal' | 'roughness' | 'metallic';
type Decode = (bytes: Uint8Array, mimeType: string) => Image;

/** The game's UVs address rows from the bottom. */
function toTexture({ width, height, data }: Image, use: Use): Texture {
  const channel = CHANNELS[use];
  const stride = channel === undefined ? 4 * width : width;
  const texels = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    const row = data.subarray(4 * width * (height - 1 - y), 4 * width * (height - y));
    if (channel === undefined) texels.set(row, y * stride);
    else for (let x = 0; x < width; x++) texels[y * stride + x] = row[4 * x + channel];
  }
  const isGamma = use === 'baseColor' || use === 'emissive';
  return { format: channel === undefined ? 'rgba8' : 'r8', width, height, isGamma, mips: [texels] };
}

const hasAlpha = ({ mips: [texels] }: Texture): boolean =>
  texels.some((byte, at) => at % 4 === 3 && byte < 255);

class MaterialReader {
  readonly textures = new Map<string, Texture>();
  readonly notes: FormatNote[] = [];
  readonly #images = new Map<GltfTexture, { index: number; image?: Image }>();

  constructor(
    private readonly prefix: string,
    private readonly decode: Decode,
  ) {}

  read(source: GltfMaterial): Material | null {
    const values: Record<string, MaterialValue> = {};
    const pictures = {
      baseColor: source.getBaseColorTexture(),
      emissive: source.getEmissiveTexture(),
      normal: source.getNormalTexture(),
      roughness: source.getMetallicRoughnessTexture(),
      metallic: source.getMetallicRoughnessTexture(),
    };
    const color = source.getBaseColorFactor();
    if (!Object.values(pictures).some(Boolean) && color.every((channel) => channel === 1))
      return null;

    for (const [use, picture] of Object.entries(pictures)) {
      const path = picture && this.#texture(picture, use as Use);
      if (path) values[`${use}Texture`] = { type: 'resource', value: path };
    }
    const colorMap = this.textures.get(String(values.baseColorTexture?.value));
    // Blender marks many solid materials as blended.
    const blends =
      source.getAlphaMode() === 'BLEND' && (color[3] < 1 || (colorMap && hasAlpha(colorMap)));
    const scalars = {
      roughnessFactor: source.getRoughnessFactor(),
      metallicFactor: source.getMetallicFactor(),
      normalScale: source.getNormalScale(),
      ...(source.getAlphaMode() === 'MASK' && { alphaCutoff: source.getAlphaCutoff() / color[3] }),
      ...(blends && { blendAlpha: color[3] }),
    };
    for (const [name, value] of Object.entries(scalars)) values[name] = { type: 'scalar', value };
    values.baseColorFactor = { type: 'vector', value: color };
    values.emissiveFactor = { type: 'vector', value: [...source.getEmissiveFactor(), 1] };
    return { name: source.getName(), template: 'gltf', masked: false, values };
  }

  #texture(picture: GltfTexture, use: Use): string | undefined {
    if (!this.#images.has(picture))
      this.#images.set(picture, { index: this.#images.size, image: this.#image(picture) });
    const { index, image } = this.#images.get(picture)!;
    if (!image) return undefined;
    const path = `${this.prefix}#${index} ${use}`;
    if (!this.textures.has(path)) this.textures.set(path, toTexture(image, use));
    return path;
  }

  #image(picture: GltfTexture): Image | undefined {
    try {
      const size = picture.getSize() ?? [];
      if (size.some((side) => side > LARGEST_SIDE))
        throw new Error(`it is ${size.join('×')}, over ${LARGEST_SIDE} a side`);
      return this.decode(picture.getImage() ?? new Uint8Array(), picture.getMimeType());
    } catch (error) {
      // The decoders throw plain errors, and a picture costs only its own map.
      const texture = picture.getName() || picture.getURI() || `image ${this.#images.size}`;
      const message = `The picture "${texture}" is left out: ${(error as Error).message}.`;
      this.notes.push({ code: 'texture-unreadable', texture, message });
      return undefined;
    }
  }
}

/** Like `readGlb`, and also decodes the pictures. Their paths start with the option `file`. */
export async function readGlbWithMaterials(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<GlbWithMaterials> {
  const [document, { decodeImage }] = await Promise.all([
    openGlb(bytes, options),
    import('./decode-image.js'),
  ]);
  const mesh = toMesh(document, options);
  const reader = new MaterialReader(options.file ?? '', decodeImage);
  const sources = listPrimitives(document).map(({ primitive }) => primitive.getMaterial());
  const read = new Map(
    [...new Set(sources)].map((source) => [source, source && reader.read(source)]),
  );
  return {
    mesh: { ...mesh, notes: [...(mesh.notes ?? []), ...reader.notes] },
    materials: sources.map((source) => read.get(source) ?? null),
    textures: reader.textures,
  };
}
