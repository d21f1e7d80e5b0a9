import { readGlb } from '@v/formats/glb';
import { memoryFolder } from '@v/resolver';
import { boundGender } from '@v/resolver/internal';
import { mesh, tube } from '@v/test-support/coat';
import { refit, RefitSolver } from '@v/workshop';
import { expect, test } from 'vitest';
import {
  codes,
  full,
  glbFile,
  JOINTS,
  masculine,
  meshFile,
  onlyMesh,
  plain,
  radiusAt,
  refitted,
  trunk,
} from '@v/test-support/refits';

const shirt = (...chunks) => mesh('female', chunks, { joints: JOINTS.female });
const worn = () => tube({ squeeze: 0.008 });

test('every level of detail, the normals and the garment support follow the body', async () => {
  const chunks = [worn(), { ...worn(), lodMask: 2 }, { ...worn(), renderInScene: false }];
  const result = await refitted(meshFile('shirt.mesh', shirt(...chunks)));
  for (const chunk of onlyMesh(result).chunks) {
    expect(radiusAt(chunk, 1.3)).toBeCloseTo(0.185, 2);
    expect(Math.min(...chunk.normals.filter((_, at) => at % 3 === 2))).toBeLessThan(-0.1);
    const squeezed = chunk.positions.map((value, at) => value + chunk.garment.offsets[at]);
    expect(radiusAt(chunk, 1.3) - radiusAt({ positions: squeezed }, 1.3)).toBeGreaterThan(0.005);
  }
  const [{ clipping }] = result.meshes;
  expect(clipping.before).toBeGreaterThan(500);
  expect([clipping.original, clipping.after]).toEqual([0, 0]);
  expect(codes(result)).toEqual(['permission']);
});

test('a GLB keeps its shape keys, and what is far from the change bit for bit', async () => {
  const key = {
    name: 'tucked',
    vertices: Uint32Array.of(3),
    positions: Float32Array.of(0, 0, 0.01),
  };
  const input = await glbFile(
    'shirt.glb',
    shirt(worn(), { ...tube({ from: 0.6, to: 0.75 }), morphs: [key] }),
  );
  const before = await readGlb(await input.read());
  const after = await readGlb((await refitted(input)).files.get('shirt.glb'));
  expect(radiusAt(after.chunks[0], 1.3)).toBeCloseTo(0.185, 2);
  expect(after.chunks[1]).toEqual(before.chunks[1]);
});

test('a mesh that the change does not reach is the same file', async () => {
  const input = meshFile('belt.mesh', shirt(tube({ from: 0.6, to: 0.75 })));
  expect((await refitted(input)).files.get('belt.mesh')).toEqual(await input.read());
});

test('to the other gender it takes the new skeleton, and names the joints that this lacks', async () => {
  const draft = { ...shirt(worn()), joints: { ...JOINTS.female, dangle_01: 1.1 } };
  const result = await refitted(meshFile('shirt.mesh', draft), { to: [{ body: masculine }] });
  expect(boundGender(onlyMesh(result))).toBe('male');
  expect(result.notes[0]).toMatchObject({ code: 'rebound', kept: ['dangle_01'] });
});

test('several bodies give a file each, from any thread', async () => {
  const input = meshFile('shirt_base_body.mesh', shirt(worn()));
  const bodyFolder = memoryFolder('lush', [['t0.mesh', await full.read()]]);
  const to = [{ tag: 'BigOne', body: full }, { body: bodyFolder }];
  const runTasks = (tasks) =>
    Promise.all(
      tasks.map(async (task) =>
        structuredClone(await new RefitSolver().run(structuredClone(task))),
      ),
    );
  const { files } = await refitted(input, { to, runTasks });
  expect([...files.keys()]).toEqual(['shirt_big_one.mesh', 'shirt_lush.mesh']);
  expect(files.get('shirt_lush.mesh')).toEqual(files.get('shirt_big_one.mesh'));
});

const scaled = (draft, scale) => ({
  ...draft,
  chunks: draft.chunks.map((chunk) => ({
    ...chunk,
    positions: chunk.positions.map((value) => scale * value),
  })),
});

test.each([
  ['no game for the source body', { from: undefined }, 'no-game'],
  ["no game for the game's body", { to: [{ body: 'male' }] }, 'no-game'],
  ['a tag that is no name', { to: [{ tag: '..\\up', body: full }] }, 'bad-tag'],
  ['one tag twice', { to: [full, plain].map((body) => ({ tag: 'a', body })) }, 'bad-tag'],
  [
    'a body in centimetres',
    { to: [{ body: meshFile('cm.mesh', scaled(trunk('female'), 100)) }] },
    'bodies-differ',
  ],
  [
    'a garment in centimetres',
    { input: meshFile('cm.mesh', scaled(shirt(worn()), 100)) },
    'not-editable',
  ],
])('%s is refused', async (_, options, code) => {
  await expect(refitted(meshFile('shirt.mesh', shirt(worn())), options)).rejects.toMatchObject({
    code,
  });
});

test('a signal stops the job', async () => {
  const input = meshFile('shirt.mesh', shirt(worn()));
  const job = refit({
    input,
    from: { body: plain },
    to: [{ body: full }],
    signal: AbortSignal.abort('stop'),
  });
  await expect(job).rejects.toBe('stop');
});
