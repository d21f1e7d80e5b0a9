import type { ChunkSkin, Mesh, MeshChunk } from '@v/formats';
import type { Gender } from '../catalogue-types.js';
import type { Weigher } from './skin-weights.js';
import { helperJoints } from '../animation/rigs.js';
import { mainJoints } from '../mannequin/joints.js';

const INFLUENCES = 4;

export interface Binding {
  /** For a decal, its height above the skin, whose very weights it then takes. */
  readonly decalHeight?: number;
  /** The joints to list first. The rest follow as the vertices use them. */
  readonly joints?: readonly string[];
}

/** Skins chunks to the joints that `weigh` names for their vertices. */
export function bind(
  gender: Gender,
  chunks: readonly MeshChunk[],
  weigh: Weigher,
  { decalHeight: depth = 0, joints = [] }: Binding,
): Omit<Mesh, 'appearances'> {
  const slots = new Map(joints.map((name, slot) => [name, slot]));
  const skinned = chunks.map((chunk) => ({
    ...chunk,
    skin: chunkSkin(chunk, weigh, depth, slots),
  }));
  const rig = [...mainJoints(gender), ...helperJoints(gender)];
  const jointNames = [...slots.keys()];
  const inverseBindMatrices = Float32Array.from(
    jointNames.flatMap((name) => {
      const [x, y, z] = rig.find((joint) => joint.name === name)!.position;
      // The A pose has no joint rotations.
      return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1];
    }),
  );
  return { chunks: skinned, jointNames, inverseBindMatrices };
}

function chunkSkin(
  { positions, normals }: MeshChunk,
  weigh: Weigher,
  depth: number,
  slots: Map<string, number>,
): ChunkSkin {
  const count = positions.length / 3;
  const joints = new Uint16Array(count * INFLUENCES);
  const weights = new Float32Array(count * INFLUENCES);
  const beneath = (at: number): number => positions[at] - normals[at] * depth;
  let shares: { joint: string; share: number }[] = [];
  const give = (joint: string, share: number): void => {
    if (share < 1e-3) return;
    const known = shares.find((entry) => entry.joint === joint);
    if (known) known.share += share;
    else shares.push({ joint, share });
  };
  for (let vertex = 0; vertex < count; vertex++) {
    shares = [];
    weigh([beneath(vertex * 3), beneath(vertex * 3 + 1), beneath(vertex * 3 + 2)], give);
    if (shares.length > 1) shares.sort((a, b) => b.share - a.share);
    // Taking the first dropped share off the kept ones keeps weights continuous where joints swap.
    const dropped = (shares[INFLUENCES]?.share ?? 0) * 0.99;
    const kept = Math.min(shares.length, INFLUENCES);
    let total = 0;
    for (let slot = 0; slot < kept; slot++) total += shares[slot].share - dropped;
    for (let slot = 0; slot < kept; slot++) {
      const { joint, share } = shares[slot];
      if (!slots.has(joint)) slots.set(joint, slots.size);
      joints[vertex * INFLUENCES + slot] = slots.get(joint)!;
      weights[vertex * INFLUENCES + slot] = (share - dropped) / total;
    }
  }
  return { influences: INFLUENCES, joints, weights };
}
