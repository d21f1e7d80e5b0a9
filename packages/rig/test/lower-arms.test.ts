import { buildFigure } from '@v/rig';
import { withArmsDown } from '@v/rig/internal';
import { meshOf, rounded, sceneOf, sheet } from '@v/test-support/figures';
import { expect, test } from 'vitest';

const JOINTS = {
  Spine3: [0, 0, 1.3],
  LeftArm: [-0.2, 0, 1.4],
  RightArm: [0.2, 0, 1.4],
  l_deltoid_top_out_JNT: [-0.25, 0, 1.4],
  tassel: [0.5, 0, 1.4],
};
const patch = (x, joint) => {
  const chunk = sheet({ at: [x, 0, 1.4], size: 0.02, cells: 2, joint });
  return {
    ...chunk,
    tangents: Float32Array.from({ length: 36 }, (_, at) => [1, 0, 0, -1][at % 4]),
  };
};
const jacket = (...chunks) =>
  buildFigure(...sceneOf({ t2_jacket: { mesh: meshOf(chunks, JOINTS) } }));

test('sleeves turn about the shoulders, with their helper joints and tangents', () => {
  const figure = jacket(patch(0, 0), patch(0.7, 2), patch(-0.7, 3));
  const { chunks } = withArmsDown(figure).parts[0];
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((24 * Math.PI) / 180));
  const [x, z] = [0.2 + 0.5 * cos, 1.4 - 0.5 * sin];
  expect(chunks.map(({ positions }) => rounded(positions.subarray(12, 15)))).toEqual(
    [
      [0, 0, 1.4],
      [x, 0, z],
      [-x, 0, z],
    ].map(rounded),
  );
  expect(rounded(chunks[1].tangents.subarray(32))).toEqual(rounded([cos, 0, -sin, -1]));
  expect(chunks[1].key).not.toBe(figure.parts[0].chunks[1].key);
});

test('a sleeve with something on a joint of its own stays where it is', () => {
  const figure = jacket(patch(0.7, 2), patch(0.7, 4));
  expect(withArmsDown(figure)).toBe(figure);
});
