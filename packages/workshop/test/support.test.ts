import { readGlb } from '@v/formats/glb';
import { memoryFile } from '@v/resolver';
import { coat, FEMALE, folder, MALE, packed, mesh, REFIT, tube } from '@v/test-support/coat';
import {
  bodyMod,
  coatMod,
  codes,
  glbFile,
  JOINTS,
  meshFile,
  onlyMesh,
  plain,
  statuses,
  trunk,
  withAddOn,
} from '@v/test-support/refits';
import { addSupport, removeSupport } from '@v/workshop';
import { expect, test } from 'vitest';

const shirt = (...chunks) => mesh('female', chunks, { joints: JOINTS.female });
const cloth = (more = {}) => tube({ radius: 0.17, from: 0.8, to: 1.4, ...more });
const squeezedRadii = ({ positions, garment }) =>
  Array.from({ length: positions.length / 3 }, (_, vertex) =>
    Math.hypot(
      ...[0, 1].map((axis) => positions[3 * vertex + axis] + garment.offsets[3 * vertex + axis]),
    ),
  );
const bodyWithKey = (squeeze) =>
  meshFile('body.mesh', {
    ...trunk('female'),
    chunks: [tube({ radius: 0.15, from: 0.6, to: 1.5, squeeze })],
  });

test.each([
  ['its squeezed shape', 0.01, 0.14],
  ['its skin, if it has no key', undefined, 0.15],
  ['its skin, if its key is a fuller shape', -0.01, 0.15],
])('cloth is wrapped onto a body at %s', async (_, squeeze, radius) => {
  const result = await addSupport({
    input: meshFile('shirt.mesh', shirt(cloth())),
    on: bodyWithKey(squeeze),
  });
  for (const one of squeezedRadii(onlyMesh(result).chunks[0]))
    expect(Math.abs(one - radius - 0.001)).toBeLessThan(0.002);
});

test('every level of detail gets it, stiff at its openings, and nothing else changes', async () => {
  const levels = [
    cloth(),
    { ...cloth({ radius: 0.18 }), lodMask: 2 },
    { ...cloth(), renderInScene: false },
  ];
  const input = meshFile('shirt.mesh', shirt(...levels));
  const before = onlyMesh({ files: new Map([['', await input.read()]]) });
  const after = onlyMesh(await addSupport({ input, on: plain }));
  expect({
    ...after,
    chunks: after.chunks.map((chunk) => ({ ...chunk, garment: undefined })),
  }).toEqual(before);
  for (const chunk of after.chunks) {
    expect(Math.max(...squeezedRadii(chunk))).toBeLessThan(0.154);
    const { weights, caps } = chunk.garment;
    expect([weights[0], weights[weights.length / 2], weights.at(-1), Math.max(...caps)]).toEqual([
      255, 0, 255, 0,
    ]);
  }
});

test('real support is kept unless asked, and all zeros are none', async () => {
  const input = meshFile('shirt.mesh', shirt(cloth({ squeeze: 0.004 })));
  const kept = await addSupport({ input, on: plain });
  expect([statuses(kept), codes(kept)[0]]).toEqual([[['shirt.mesh', 'kept']], 'support-kept']);
  expect(kept.files.get('shirt.mesh')).toEqual(await input.read());

  const flat = meshFile('shirt.mesh', shirt(cloth({ squeeze: 1e-9 })));
  for (const options of [{ input, replace: true }, { input: flat }]) {
    expect((await addSupport({ ...options, on: plain })).meshes[0].maxOffsetMm).toBeGreaterThan(15);
  }
});

test('a GLB gains a key and loses it again', async () => {
  const input = await glbFile('shirt.glb', shirt(cloth()));
  const added = (await addSupport({ input, on: plain })).files.get('shirt.glb');
  expect(Math.max(...squeezedRadii((await readGlb(added)).chunks[0]))).toBeLessThan(0.154);
  const { files } = await removeSupport({ input: memoryFile('shirt.glb', added) });
  expect(await readGlb(files.get('shirt.glb'))).toEqual(await readGlb(await input.read()));
});

test('a mesh with no skin weights is refused, as the game has no shader for it', async () => {
  const input = meshFile('shirt.mesh', { ...shirt({ ...cloth(), skin: undefined }), joints: {} });
  await expect(addSupport({ input, on: plain })).rejects.toMatchObject({ code: 'not-editable' });
});

test.each([
  ['a loose body', FEMALE, plain],
  ['a body mod', REFIT, bodyMod('Lush')],
])('on %s, only the mesh that was made for it changes', async (_, path, on) => {
  const input = coatMod();
  const result = await addSupport({ input, on, replace: true });
  const all = { [FEMALE]: 'skipped', [MALE]: 'skipped', [REFIT]: 'skipped' };
  expect(Object.fromEntries(statuses(result))).toEqual({ ...all, [path]: 'written' });
  const { chunks, appearances } = await (await withAddOn(input, result)).loadMesh(path);
  expect([chunks[0].garment.weights.includes(255), appearances.length]).toEqual([true, 2]);
});

test("removing it needs no body, and reaches all of a mod's meshes", async () => {
  const input = coatMod();
  const game = await withAddOn(input, await removeSupport({ input }));
  for (const path of [FEMALE, MALE, REFIT])
    expect((await game.loadMesh(path)).chunks[0].garment).toBeUndefined();
});

test('mods that are named in other alphabets get add-ons of different names', async () => {
  const results = await Promise.all(
    ['外套', 'пальто'].map((name) => removeSupport({ input: folder(name, packed(coat())) })),
  );
  const paths = results.map(({ files }) => [...files.keys()][0]);
  expect(paths[0]).toMatch(/^archive\/pc\/mod\/!+\w+_no_support\.archive$/);
  expect(paths[0]).not.toBe(paths[1]);
});
