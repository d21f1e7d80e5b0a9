import { readGlb } from '@v/formats/glb';
import { mesh, tube } from '@v/test-support/coat';
import { glbFile, JOINTS, meshFile, onlyMesh } from '@v/test-support/refits';
import { addWeights } from '@v/workshop';
import { expect, test } from 'vitest';

const bands = (radius, ...joints) =>
  joints.map((joint, at) => tube({ radius, from: 0.6 + 0.45 * at, to: 1.05 + 0.45 * at, joint }));
const on = meshFile('body.mesh', mesh('female', bands(0.15, 0, 1), { joints: JOINTS.female }));
const bare = mesh('female', [{ ...tube({ radius: 0.16, from: 0.7, to: 1.4 }), skin: undefined }], {
  joints: {},
});

function weightsAt({ chunks, jointNames }, vertex, chunk = 0) {
  const { influences, joints, weights } = chunks[chunk].skin;
  const slots = Array.from({ length: influences }, (_, slot) => influences * vertex + slot);
  return Object.fromEntries(
    slots.filter((at) => weights[at] > 0).map((at) => [jointNames[joints[at]], weights[at]]),
  );
}

test.each([
  ['.mesh', meshFile, onlyMesh],
  ['.glb', glbFile, ({ files }) => readGlb(files.get('shirt.glb'))],
])("a bare %s takes the body's weights, joints and binds", async (extension, toFile, read) => {
  const result = await addWeights({ input: await toFile(`shirt${extension}`, bare), on });
  const shirt = await read(result);
  const last = shirt.chunks[0].positions.length / 3 - 1;
  expect([weightsAt(shirt, 0), weightsAt(shirt, last)]).toEqual([{ Hips: 1 }, { Spine3: 1 }]);
  expect(shirt.inverseBindMatrices[16 * shirt.jointNames.indexOf('Spine3') + 14]).toBeCloseTo(
    -JOINTS.female.Spine3,
  );
  expect(result.meshes[0].joints).toMatchObject({ count: 2, added: ['Hips', 'Spine3'] });
});

test("a dangle keeps its weights and its bind, and another character's skeleton goes", async () => {
  const joints = { 'mixamorig:Spine': 1.2, dyng_strap_01: 1.25 };
  const result = await addWeights({
    input: meshFile('shirt.mesh', mesh('female', bands(0.16, 0, 1), { joints })),
    on,
  });
  const shirt = onlyMesh(result);
  expect([weightsAt(shirt, 0), weightsAt(shirt, 100, 1)]).toEqual([
    { Hips: 1 },
    { dyng_strap_01: 1 },
  ]);
  expect(
    shirt.inverseBindMatrices[16 * shirt.jointNames.indexOf('dyng_strap_01') + 14],
  ).toBeCloseTo(-1.25);
  expect(result.meshes[0].joints).toMatchObject({
    removed: ['mixamorig:Spine'],
    dangles: ['dyng_strap_01'],
  });
});

test('a button across two joints moves as one', async () => {
  const button = tube({ radius: 0.01, from: 1.02, to: 1.06 });
  button.positions = button.positions.map((value, at) => (at % 3 === 1 ? value + 0.175 : value));
  const input = meshFile(
    'shirt.mesh',
    mesh('female', [...bands(0.16, 0, 0), button], { joints: { Hips: JOINTS.female.Hips } }),
  );
  const shirt = onlyMesh(await addWeights({ input, on }));
  const all = Array.from({ length: button.positions.length / 3 }, (_, vertex) =>
    weightsAt(shirt, vertex, 2),
  );
  expect(Object.keys(all[0]).sort()).toEqual(['Hips', 'Spine3']);
  expect(all).toEqual(all.map(() => all[0]));
});

test('a body with no weights is an error', async () => {
  const options = { input: meshFile('shirt.mesh', bare), on: meshFile('statue.mesh', bare) };
  await expect(addWeights(options)).rejects.toMatchObject({ code: 'no-weights' });
});
