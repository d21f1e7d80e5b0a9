import type { ChunkSkin, Mesh, MeshChunk } from '@v/formats';
import { geometryFault } from '@v/fit/internal';
import { isFinest } from '@v/formats/internal';
import type { Shape } from '../shaping/shapes.js';

/** What a figure needs to know about a mesh, whoever wears it. */
export interface PreparedMesh extends Shape {
  readonly mesh: Mesh;
  /** For each of `chunks`, its index in the mesh. */
  readonly indexes: readonly number[];
  /** For each of `chunks`. An unskinned one is bound to the entry after the mesh's own joints. */
  readonly skins: readonly ChunkSkin[];
  /** For each of `chunks`, whether it has no skin. */
  readonly isRigid: readonly boolean[];
  /** Why it cannot be drawn. */
  readonly fault?: string;
}

function findFault(chunk: MeshChunk, index: number): string | undefined {
  const fault = geometryFault(chunk);
  return fault && `in chunk ${index}, ${fault}`;
}

/** The skin without influences of joints that the mesh does not name. */
function usableSkin(skin: ChunkSkin | undefined, jointCount: number): ChunkSkin | undefined {
  if (!skin || jointCount === 0) return undefined;
  let highest = 0;
  for (let at = 0; at < skin.joints.length; at++) highest = Math.max(highest, skin.joints[at]);
  if (highest < jointCount) return skin;

  const weights = skin.weights.map((weight, at) => (skin.joints[at] < jointCount ? weight : 0));
  for (let first = 0; first < weights.length; first += skin.influences) {
    const own = weights.subarray(first, first + skin.influences);
    const sum = own.reduce((total, weight) => total + weight);
    if (sum > 0) own.forEach((weight, at) => (own[at] = weight / sum));
    else own[0] = 1;
  }
  return { ...skin, weights, joints: skin.joints.map((joint) => (joint < jointCount ? joint : 0)) };
}

function rigidSkin({ positions }: MeshChunk, joint: number): ChunkSkin {
  const weights = new Float32Array((positions.length / 3) * 4);
  for (let at = 0; at < weights.length; at += 4) weights[at] = 1;
  return { influences: 4, joints: new Uint16Array(weights.length).fill(joint), weights };
}

export function prepareMesh(mesh: Mesh, key: string): PreparedMesh {
  const indexes = mesh.chunks.flatMap((chunk, index) => (isFinest(chunk) ? index : []));
  const chunks = indexes.map((index) => mesh.chunks[index]);
  const jointCount = mesh.jointNames.length;
  const skins = chunks.map(({ skin }) => usableSkin(skin, jointCount));
  return {
    key,
    mesh,
    chunks,
    indexes,
    skins: skins.map((skin, at) => skin ?? rigidSkin(chunks[at], jointCount)),
    isRigid: skins.map((skin) => !skin),
    fault: chunks.map((chunk, at) => findFault(chunk, indexes[at])).find(Boolean),
  };
}
