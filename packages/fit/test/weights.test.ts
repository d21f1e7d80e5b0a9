import { transferWeights } from '@v/fit';
import { tube } from '@v/test-support/shapes';
import { expect, test } from 'vitest';

/** The chunk with each vertex wholly on the joint for its height. */
function skinned(chunk, jointAt) {
  const slots = Array.from({ length: (4 * chunk.positions.length) / 3 }, (_, at) => at);
  const joints = Uint16Array.from(slots, (at) => jointAt(chunk.positions[3 * (at >> 2) + 2]));
  const weights = Float32Array.from(slots, (at) => Number(at % 4 === 0));
  return { ...chunk, skin: { influences: 4, joints, weights } };
}

/** A joint's weight at each vertex that `isWanted`, by its position. */
function weightsOf(joint, cloth, body, isWanted) {
  const [{ joints, weights }] = transferWeights([cloth], body);
  const all = Array.from({ length: weights.length / 4 }, (_, vertex) =>
    [0, 1, 2, 3].reduce(
      (sum, k) => sum + (joints[4 * vertex + k] === joint ? weights[4 * vertex + k] : 0),
      0,
    ),
  );
  return all.filter((_, vertex) =>
    isWanted(...cloth.positions.subarray(3 * vertex, 3 * vertex + 3)),
  );
}

const inMiddle = (x, y, z) => Math.abs(z - 0.2) < 0.001;

test('a sharp change in the skin is spread over the cloth beside it', () => {
  const body = [skinned(tube({ radius: 0.1, rings: 80 }), (z) => Number(z > 0.202))];
  const far = weightsOf(1, tube({ radius: 0.11, rings: 40 }), body, inMiddle);
  expect(Math.min(...far)).toBeGreaterThan(0.2);
  expect(Math.max(...far)).toBeLessThan(0.5);
});

test('cloth that lost its match keeps to the skin under it, the more the lower it lies', () => {
  // Bands so narrow that all their matches are dropped, between two ends on a third joint.
  const jointAt = (z) => (Math.abs(z - 0.2) > 0.06 ? 2 : Math.round(z / 0.025) % 2);
  const body = [skinned(tube({ radius: 0.1 }), jointAt)];
  const [tight, loose] = [0.002, 0.03].map((height) =>
    Math.max(...weightsOf(2, tube({ radius: 0.1 + height }), body, inMiddle)),
  );
  expect(tight).toBeLessThan(0.02);
  expect(loose).toBeGreaterThan(0.1);
});
