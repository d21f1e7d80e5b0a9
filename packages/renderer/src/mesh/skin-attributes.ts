import type { ChunkSkin } from '@v/formats';
import { BufferAttribute } from 'three';
import { heaviestFirst } from '../skeleton/heaviest-first.js';

/** The attributes that hold each set of four influences. three.js itself knows only the first. */
export const SKIN_SETS = [
  { joints: 'skinIndex', weights: 'skinWeight' },
  { joints: 'skinIndex2', weights: 'skinWeight2' },
] as const;

/**
 * The four heaviest influences are scaled to sum to one, so that any three.js material skins the
 * mesh well. The others keep their true weights, and the first four share what those leave.
 */
export function createSkinAttributes(skin: ChunkSkin): Map<string, BufferAttribute> {
  const { influences, joints, weights } = skin.influences > 4 ? heaviestFirst(skin) : skin;
  const count = joints.length / influences;
  const attributes = new Map<string, BufferAttribute>();
  SKIN_SETS.slice(0, influences / 4).forEach((names, set) => {
    // Direct3D builds a program again for integers that feed a float attribute.
    const [setJoints, setWeights] = [new Float32Array(4 * count), new Float32Array(4 * count)];
    for (let vertex = 0; vertex < count; vertex++) {
      const from = vertex * influences + 4 * set;
      const sum = weights[from] + weights[from + 1] + weights[from + 2] + weights[from + 3];
      const scale = set === 0 && sum > 0 ? 1 / sum : 1;
      for (let slot = 0; slot < 4; slot++) {
        setJoints[4 * vertex + slot] = joints[from + slot];
        setWeights[4 * vertex + slot] = weights[from + slot] * scale;
      }
    }
    attributes.set(names.joints, new BufferAttribute(setJoints, 4));
    attributes.set(names.weights, new BufferAttribute(setWeights, 4));
  });
  return attributes;
}
