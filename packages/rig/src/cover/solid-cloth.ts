import { FormatError, type Material, type MeshChunk } from '@v/formats';
import { decodeTexture, type Pixels } from '@v/formats/pixels';
import type { FigureAssets } from '../figure/assets.js';
import type { Draft } from '../figure/draft.js';

type Resources = FigureAssets['resources'];

/** Alpha is read from the first mip with at most this many texels a side. */
const MIP_SIDE = 256;
const LEAST_ALPHA = 128;
/** A decal with other values than these is not laid out by its UVs alone. */
const UNMOVED = { UVScaleX: 1, UVScaleY: 1, UVOffsetX: 0, UVOffsetY: 0, UVRotation: 0 };

/** The picture whose alpha cuts a material out, where the UVs lead straight to it. */
function cutOutOf(
  { template, masked, values }: Material,
  resources: Resources,
): Pixels | undefined {
  const isDecal = template.includes('decal') && !template.includes('recolor');
  const path = isDecal ? values.DiffuseTexture : masked ? values.BaseColor : undefined;
  const resource = path?.type === 'resource' ? resources.get(path.value) : undefined;
  const isMoved = Object.entries(UNMOVED).some(
    ([name, usual]) => (values[name]?.value ?? usual) !== usual,
  );
  if (resource?.kind !== 'texture' || isMoved) return undefined;
  try {
    const { width, height, mips } = resource.texture;
    const level = Math.ceil(Math.log2(Math.max(width, height, MIP_SIDE) / MIP_SIDE));
    return decodeTexture(resource.texture, Math.min(level, mips.length - 1));
  } catch (error) {
    // Whatever draws the figure meets the same fault, and counts the cover as lost.
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** The triangles that are opaque at a corner or in the middle. */
function solidTriangles(
  { indices, uvs }: MeshChunk,
  { width, height, data }: Pixels,
): MeshChunk['indices'] {
  if (!uvs) return indices;
  const texel = (at: number, side: number): number =>
    Math.floor((at - Math.floor(at)) * side) % side;
  const isSolidAmid = (...corners: number[]): boolean => {
    const [u, v] = [0, 1].map(
      (axis) => corners.reduce((sum, vertex) => sum + uvs[2 * vertex + axis], 0) / corners.length,
    );
    return data[4 * (texel(v, height) * width + texel(u, width)) + 3] >= LEAST_ALPHA;
  };
  return filterTriangles(
    indices,
    (a, b, c) => isSolidAmid(a, b, c) || [a, b, c].some((one) => isSolidAmid(one)),
  );
}

export function filterTriangles(
  indices: MeshChunk['indices'],
  isKept: (a: number, b: number, c: number) => boolean,
): MeshChunk['indices'] {
  let keeps = true;
  return indices.filter(
    (a, at) => (keeps = at % 3 === 0 ? isKept(a, indices[at + 1], indices[at + 2]) : keeps),
  );
}

/** A cover without the triangles that its texture leaves clear, as a mod that blanks it does. */
export function solidCloth(cover: Draft, resources: Resources): Draft {
  const chunks = cover.shape.chunks.map((chunk, at) => {
    const material = cover.materials[at];
    const picture = material && cutOutOf(material, resources);
    return picture ? { ...chunk, indices: solidTriangles(chunk, picture) } : chunk;
  });
  return { ...cover, shape: { ...cover.shape, chunks } };
}
