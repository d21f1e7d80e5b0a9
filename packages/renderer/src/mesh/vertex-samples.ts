import type { FigureChunk } from '@v/rig';

/** Enough vertices to tell where a chunk is, in any pose, to about a centimetre. */
const SAMPLES = 320;

export type Skinnable = Pick<FigureChunk, 'positions' | 'normals' | 'skin'>;

/** Evenly spaced vertices, and the outermost along each axis. */
export function pickSamples({ positions, normals, skin }: FigureChunk): Skinnable {
  const count = positions.length / 3;
  const ends = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < positions.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      if (positions[at + axis] < positions[ends[axis] + axis]) ends[axis] = at;
      if (positions[at + axis] > positions[ends[3 + axis] + axis]) ends[3 + axis] = at;
    }
  }
  const picked = count > 0 ? ends.map((at) => at / 3) : [];
  // An irrational step does not fall in with the rows of a regular grid.
  const step = Math.max(1, count / (SAMPLES + Math.SQRT2));
  for (let vertex = 0; vertex < count; vertex += step) picked.push(Math.floor(vertex));
  const finite = picked.filter((vertex) =>
    Number.isFinite(positions[3 * vertex] + positions[3 * vertex + 1] + positions[3 * vertex + 2]),
  );
  const gather = <List extends Float32Array | Uint16Array>(from: List, size: number): List => {
    const list = new (from.constructor as new (length: number) => List)(finite.length * size);
    finite.forEach((vertex, at) => {
      for (let part = 0; part < size; part++) list[at * size + part] = from[vertex * size + part];
    });
    return list;
  };
  const { influences } = skin;
  return {
    positions: gather(positions, 3),
    normals: gather(normals, 3),
    skin: {
      influences,
      joints: gather(skin.joints, influences),
      weights: gather(skin.weights, influences),
    },
  };
}
