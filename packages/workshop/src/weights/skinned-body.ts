import type { FitChunk } from '@v/fit';
import { type Body, bindsOf } from '../bodies/body.js';

/** A body whose meshes all number their joints alike. */
export interface SkinnedBody {
  readonly chunks: readonly FitChunk[];
  readonly jointNames: readonly string[];
  /** The inverse bind matrix of each joint, by name. */
  readonly binds: ReadonlyMap<string, Float32Array>;
}

/** Only the head's own rig has the facial joints, so clothes follow the neck or the head there. */
function clothesJoint(name: string): string {
  if (!name.includes('_J_')) return name;
  return /neck/i.test(name) ? 'Neck1' : 'Head';
}

export function skinnedBody({ meshes }: Body): SkinnedBody {
  const binds = bindsOf(meshes);
  const standIn = (name: string): string =>
    binds.has(clothesJoint(name)) ? clothesJoint(name) : name;
  const jointNames = [...new Set(Array.from(binds.keys(), standIn))].sort();
  const chunks = meshes.flatMap((mesh) => {
    const numbers = mesh.jointNames.map((name) => jointNames.indexOf(standIn(name)));
    return mesh.chunks.flatMap(({ positions, indices, skin }) => {
      if (!skin) return [];
      const joints = skin.joints.map((joint) => numbers[joint]);
      return { positions, indices, skin: { ...skin, joints } };
    });
  });
  return { chunks, jointNames, binds };
}
