import {
  type BodySurface,
  type RefitChunk,
  refitGarment,
  type RefittedChunk,
  registerBodies,
  type Registration,
} from '@v/fit';
import type { Mesh, MeshChunk, Morph } from '@v/formats';
import { jointPosition } from '@v/formats/internal';
import { type Body, finestChunks } from '../bodies/body.js';

function surfacesOf({ meshes }: Body): BodySurface[] {
  return meshes.flatMap(({ chunks, jointNames, inverseBindMatrices }) => {
    const joints = jointNames.map((name, joint) => ({
      name,
      position: jointPosition(inverseBindMatrices, joint),
    }));
    return chunks.map(({ positions, indices, uvs }) => ({ positions, indices, uvs, joints }));
  });
}

export const register = (from: Body, to: Body): Registration =>
  registerBodies(surfacesOf(from), surfacesOf(to));

function denseOffsets({ vertices, positions }: Morph, length: number): Float32Array {
  const dense = new Float32Array(length);
  vertices.forEach((vertex, at) => dense.set(positions.subarray(3 * at, 3 * at + 3), 3 * vertex));
  return dense;
}

function toRefitChunks({ chunks }: Mesh): RefitChunk[] {
  const finest = finestChunks(chunks);
  return chunks.map((chunk) => {
    const { positions, indices, normals, tangents, morphs, garment } = chunk;
    const offsets = morphs.map((morph) => denseOffsets(morph, positions.length));
    if (garment?.offsets) offsets.push(garment.offsets);
    return { positions, indices, normals, tangents, offsets, coarse: !finest.includes(chunk) };
  });
}

function withRefit(
  chunk: MeshChunk,
  { positions, normals, tangents, offsets = [] }: RefittedChunk,
): MeshChunk {
  const morphs = chunk.morphs.map((morph, key) => ({
    ...morph,
    positions: morph.positions.map(
      (_, at) => offsets[key][3 * morph.vertices[Math.floor(at / 3)] + (at % 3)],
    ),
  }));
  const garment = chunk.garment?.offsets
    ? { ...chunk.garment, offsets: offsets.at(-1) }
    : chunk.garment;
  return { ...chunk, positions, normals: normals ?? chunk.normals, tangents, morphs, garment };
}

/** Carries meshes as one garment, so that those which lie over each other stay in order. */
export function refitMeshes(registration: Registration, meshes: readonly Mesh[]): Mesh[] {
  const refitted = refitGarment(registration, meshes.flatMap(toRefitChunks));
  let next = 0;
  return meshes.map((mesh) => ({
    ...mesh,
    chunks: mesh.chunks.map((chunk) => withRefit(chunk, refitted[next++])),
  }));
}
