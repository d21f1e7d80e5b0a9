import { mesh, toMesh, tube } from '@v/test-support/coat';
import { expect, test } from 'vitest';
import { visibleSkin } from '../src/bodies/body.js';

const inLevels = (...masks) =>
  toMesh(
    mesh(
      'female',
      masks.map((lodMask) => ({ ...tube(), lodMask })),
    ),
  );
const levelsOf = ({ chunks }) => chunks.map(({ lodMask }) => lodMask);

test('a coarser level does not stand in for skin that a mask hides', () => {
  expect(levelsOf(visibleSkin(inLevels(1, 2), 0b10n))).toEqual([]);
});

test('a body that lacks the finest level gives its best', () => {
  expect(levelsOf(visibleSkin(inLevels(4, 2)))).toEqual([2]);
});
