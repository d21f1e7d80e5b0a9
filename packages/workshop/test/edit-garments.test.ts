import { FEMALE, MALE, REFIT } from '@v/test-support/coat';
import { bodyMod, coatMod, plain, statuses, withAddOn } from '@v/test-support/refits';
import { expect, test } from 'vitest';
import { editGarments } from '../src/edit/edit-garments.js';

const stripSupport = {
  suffix: 'plain',
  label: 'Stripping',
  edit: async (mesh, { body }) =>
    (await body()) && {
      ...mesh,
      chunks: mesh.chunks.map((chunk) => ({ ...chunk, garment: undefined })),
    },
};

test.each([
  ['a loose body', FEMALE, plain],
  ['a body mod', REFIT, bodyMod('Lush')],
])('an edit on %s reaches only the mesh that was made for it', async (_, path, on) => {
  const input = coatMod();
  const result = await editGarments({ input, on }, stripSupport);
  expect(Object.fromEntries(statuses(result))).toEqual({
    [FEMALE]: 'skipped',
    [MALE]: 'skipped',
    [REFIT]: 'skipped',
    [path]: 'written',
  });
  const { chunks, appearances } = await (await withAddOn(input, result)).loadMesh(path);
  expect([chunks[0].garment, appearances.length]).toEqual([undefined, 2]);
});
