import type { ChunkSkin } from '@v/formats';

/** Sorts each vertex's influences. Most programs read only four, and the game's are unsorted. */
export function heaviestFirst(skin: ChunkSkin): ChunkSkin {
  const { influences } = skin;
  const [joints, weights] = [skin.joints.slice(), skin.weights.slice()];
  for (let next = 0; next < weights.length; next++) {
    const weight = weights[next];
    const joint = joints[next];
    let at = next;
    for (; at % influences > 0 && weights[at - 1] < weight; at--) {
      weights[at] = weights[at - 1];
      joints[at] = joints[at - 1];
    }
    weights[at] = weight;
    joints[at] = joint;
  }
  return { influences, joints, weights };
}
