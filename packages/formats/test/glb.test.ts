import { readFileSync } from 'node:fs';
import { FormatError, readMesh } from '@v/formats';
import { editGlb, readGlb, writeGlb } from '@v/formats/glb';
import { GlbBuilder, listPrimitives, openGlb, saveGlb } from '@v/formats/glb/internal';
import { decompress } from '@v/formats/kraken';
import { validateBytes } from 'gltf-validator';
import { Matrix4 } from 'three';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { gap, MESH_ORACLES } from '@v/test-support/mesh-oracles';

const exported = (bytes) => writeGlb([{ name: 'mesh', mesh: readMesh(bytes, { decompress }) }]);

describe.skipIf(!hasCorpus)('against WolvenKit', () => {
  test.each(MESH_ORACLES.filter(({ byWolvenKit }) => byWolvenKit))(
    '$name has its names, attributes and triangles',
    async ({ mesh, glb }) => {
      const [ours, theirs] = await Promise.all(
        [await exported(corpusBytes(mesh)), corpusBytes(glb)].map(async (bytes) =>
          listPrimitives(await openGlb(bytes)),
        ),
      );
      expect(ours.map(({ node }) => node.getName())).toEqual(
        theirs.map(({ node }) => node.getName()),
      );
      ours.forEach(({ primitive }, i) => {
        const other = theirs[i].primitive;
        expect(gap(primitive.getIndices().getArray(), other.getIndices().getArray())).toBe(0);
        for (const name of ['NORMAL', 'TANGENT', 'TEXCOORD_0']) {
          expect(
            gap(primitive.getAttribute(name).getArray(), other.getAttribute(name).getArray()),
            name,
          ).toBeLessThan(1e-5);
        }
      });
    },
  );

  test('its GLB reads back as the mesh that it came from', async () => {
    const { mesh, glb } = MESH_ORACLES[0];
    const [game, read] = [
      readMesh(corpusBytes(mesh), { decompress }),
      await readGlb(corpusBytes(glb)),
    ];
    expect(read.jointNames).toEqual(game.jointNames);
    // This export's joints have no rotation, so only their positions can be compared.
    const places = ({ jointNames, inverseBindMatrices }) =>
      jointNames.flatMap((_, i) =>
        new Matrix4()
          .fromArray(inverseBindMatrices, i * 16)
          .invert()
          .elements.slice(12),
      );
    expect(gap(places(read), places(game))).toBeLessThan(1e-4);
    const [ours, theirs] = [game.chunks[0], read.chunks[0]];
    expect(gap(ours.positions, theirs.positions)).toBeLessThan(1e-6);
    expect(gap(ours.skin.weights, theirs.skin.weights)).toBeLessThan(1e-5);
    expect(gap(ours.garment.weights, theirs.garment.weights)).toBe(0);
  });

  test('exports pass the Khronos validator', async () => {
    for (const file of corpusFiles(/(Ghostline|tioammar).*\.(mesh|morphtarget)$/)) {
      const { issues } = await validateBytes(await exported(readFileSync(file)));
      expect(
        issues.messages.filter(({ severity }) => severity === 0),
        file,
      ).toEqual([]);
    }
  });
});

async function placedTriangle() {
  const builder = new GlbBuilder();
  const { document } = builder;
  const primitive = builder.primitive({
    positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0),
    normals: Float32Array.of(0, 0, 1, 0, 0, 1, 0, 0, 1),
    indices: Uint16Array.of(0, 1, 2),
    morphs: [{ name: 'lift', vertices: Uint32Array.of(1), positions: Float32Array.of(1, 0, 0) }],
  });
  const mesh = document.createMesh().addPrimitive(primitive).setWeights([0.5]);
  document
    .createScene()
    .addChild(document.createNode().setMesh(mesh).setScale([-2, 1, 1]).setTranslation([0, 3, 0]));
  return saveGlb(document);
}

test('node transforms, mirrors and default weights are honoured', async () => {
  const [chunk] = (await readGlb(await placedTriangle())).chunks;
  expect([...chunk.positions]).toEqual([0, 0, 3, -2, 0, 3, 0, 1, 3]);
  expect([...chunk.indices]).toEqual([1, 0, 2]);
  expect(chunk.morphs).toMatchObject([
    { name: 'lift', defaultWeight: 0.5, positions: Float32Array.of(-2, 0, 0) },
  ]);
});

test('a cut or garbled GLB is a format error that names the file', async () => {
  const bytes = await placedTriangle();
  for (const bad of [bytes.subarray(0, -4), bytes.with(21, 0), bytes.subarray(4)]) {
    const error = await readGlb(bad, { file: 'bad.glb' }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FormatError);
    expect(error.message).toMatch(/^bad\.glb: /);
  }
});

const quad = (more = {}) => ({
  positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0),
  normals: Float32Array.of(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1),
  uvs: Float32Array.of(0, 0, 1, 0, 0, 1, 1, 1),
  indices: Uint16Array.of(0, 1, 2, 1, 3, 2),
  morphs: [],
  lodMask: 1,
  ...more,
});
const skinTo = (joint) => ({
  influences: 4,
  joints: new Uint16Array(16).map((_, i) => (i % 4 ? 0 : joint)),
  weights: new Float32Array(16).map((_, i) => Number(i % 4 === 0)),
});
const meshOf = (chunks, heights = {}) => ({
  chunks,
  jointNames: Object.keys(heights),
  inverseBindMatrices: Float32Array.from(
    Object.values(heights).flatMap((z) => new Matrix4().makeTranslation(0, 0, -z).elements),
  ),
  appearances: [],
});
/** A written mesh, after a change to its document. */
async function glbOf(mesh, change = () => {}) {
  const document = await openGlb(await writeGlb([{ name: 'part', mesh }]));
  change(listPrimitives(document), document);
  return saveGlb(document);
}
const errorsIn = async (bytes) =>
  (await validateBytes(bytes)).issues.messages.filter(({ severity }) => severity === 0);
const unedited = (bytes) => editGlb(bytes, (mesh) => mesh);

describe('as WolvenKit imports', () => {
  test('chunks go by node name', async () => {
    const mesh = meshOf([quad(), quad({ indices: Uint16Array.of(0, 1, 2) })]);
    const bytes = await glbOf(mesh, ([first]) => first.node.setName('submesh_02_LOD_1'));
    expect((await readGlb(bytes)).chunks.map(({ indices }) => indices.length)).toEqual([3, 6]);
  });

  test('only "double" in the mesh’s name doubles faces', async () => {
    const isDoubled = async (bytes) => (await readGlb(bytes)).chunks[0].twoSided;
    const mesh = meshOf([quad()]);
    expect(
      await isDoubled(await glbOf(mesh, ([{ node }]) => node.getMesh().setName('DoubleHem'))),
    ).toBe(true);
    expect(await isDoubled(await glbOf(mesh, ([{ node }]) => node.setName('a_doubled')))).toBe(
      false,
    );
    expect(
      await isDoubled(await writeGlb(['t2_double_coat', 't2_z'].map((name) => ({ name, mesh })))),
    ).toBe(false);
  });

  test('an edit applies node transforms and adds tangents', async () => {
    const bytes = await glbOf(meshOf([quad()]), ([{ node, primitive }]) => {
      node.setScale([-2, 1, 1]).setTranslation([0, 3, 0]);
      primitive.setAttribute('TANGENT', null);
    });
    const edited = await unedited(bytes);
    const [[shown], [chunk]] = await Promise.all(
      [bytes, edited.bytes].map(async (one) => (await readGlb(one)).chunks),
    );
    const [{ node }] = listPrimitives(await openGlb(edited.bytes));
    expect(node.getWorldMatrix()).toEqual(new Matrix4().elements);
    expect({ ...chunk, tangents: undefined }).toEqual(shown);
    expect([...chunk.tangents.subarray(0, 4)]).toEqual([-1, 0, 0, -1]);
    expect([edited.notes, await errorsIn(edited.bytes)]).toEqual([[], []]);
  });

  test.each([
    ['no-uvs', [quad({ uvs: undefined })]],
    ['support-partial', [quad({ garment: { offsets: new Float32Array(12) } }), quad()]],
    [
      'too-many-vertices',
      [
        quad({
          positions: new Float32Array(3 * 65_537),
          normals: new Float32Array(3 * 65_537),
          uvs: new Float32Array(2 * 65_537),
          tangents: new Float32Array(4 * 65_537),
        }),
      ],
    ],
    [
      'several-primitives',
      [quad()],
      ([{ node, primitive }]) => node.getMesh().addPrimitive(primitive.clone()),
    ],
  ])('what would not import has a note: %s', async (cause, chunks, change) => {
    const { notes } = await unedited(await glbOf(meshOf(chunks), change));
    expect(notes).toMatchObject([{ code: 'import-differs', cause }]);
  });
});

describe('the reader', () => {
  test.each([
    ['strip', 5, [0, 1, 2, 3], [0, 1, 2, 1, 3, 2]],
    ['fan', 6, [0, 1, 3, 2], [0, 1, 3, 0, 3, 2]],
  ])('reads a triangle %s', async (_, mode, stored, listed) => {
    const bytes = await glbOf(meshOf([quad()]), ([{ primitive }]) =>
      primitive.setMode(mode).getIndices().setArray(Uint16Array.from(stored)),
    );
    expect([...(await readGlb(bytes)).chunks[0].indices]).toEqual(listed);
  });

  test('takes the scale of packed positions from the bind matrices', async () => {
    const mesh = meshOf([quad({ skin: skinTo(1) })], { Hips: 1, Spine: 1.5 });
    const bytes = await glbOf(mesh, ([{ node, primitive }]) => {
      const stored = primitive.getAttribute('POSITION');
      stored.setArray(Int16Array.from(stored.getArray(), (value) => 1024 * value));
      const binds = node.getSkin().getInverseBindMatrices();
      binds.setArray(binds.getArray().map((value, at) => (at % 16 < 12 ? value / 1024 : value)));
    });
    for (const read of [await readGlb(bytes), await readGlb((await unedited(bytes)).bytes)]) {
      expect(gap(read.chunks[0].positions, mesh.chunks[0].positions)).toBe(0);
      expect(gap(read.inverseBindMatrices, mesh.inverseBindMatrices)).toBe(0);
    }
  });

  test.each([
    ['primitives-skipped', 0, ([{ primitive }]) => primitive.setMode(1)],
    ['skin-missing', 0, ([{ node }]) => node.setSkin(null)],
    ['joints-out-of-range', 7],
    ['chunk-in-no-lod', 0, ([{ node }]) => node.setName('submesh_00_LOD_0')],
  ])('notes what it cannot use: %s', async (code, joint, change) => {
    const bytes = await glbOf(meshOf([quad({ skin: skinTo(joint) })], { Hips: 1 }), change);
    expect((await readGlb(bytes)).notes).toMatchObject([{ code }]);
  });
});

describe('editGlb', () => {
  const lift = {
    name: 'lift',
    vertices: Uint32Array.of(1),
    positions: Float32Array.of(0, 0, 1),
    defaultWeight: 0.5,
  };
  const garment = {
    offsets: new Float32Array(12).fill(0.25),
    weights: new Uint8Array(4).fill(51),
    caps: Uint8Array.of(0, 1, 0, 0),
  };
  const original = () =>
    glbOf(
      meshOf([quad({ skin: skinTo(0), morphs: [lift] })], { Hips: 1 }),
      ([{ node, primitive }]) => {
        node.setExtras({ author: 'kept' });
        primitive.getMaterial().setName('Silk');
      },
    );
  const withChunk = (change) => (mesh) => ({ ...mesh, chunks: [{ ...mesh.chunks[0], ...change }] });

  test('writes new vertices, keys and support, and keeps the rest', async () => {
    const change = {
      positions: quad().positions.map((value) => 2 * value),
      morphs: [{ ...lift, positions: Float32Array.of(0, 3, 0) }],
      garment,
    };
    const { bytes } = await editGlb(await original(), withChunk(change));
    expect((await readGlb(bytes)).chunks[0]).toMatchObject(change);
    const [{ node, primitive }] = listPrimitives(await openGlb(bytes));
    expect([node.getExtras(), primitive.getMaterial().getName()]).toEqual([
      { author: 'kept' },
      'Silk',
    ]);
    expect(await errorsIn(bytes)).toEqual([]);
  });

  test('takes support off again, and leaves nothing of it', async () => {
    const before = await original();
    const added = await editGlb(before, withChunk({ garment }));
    expect((await editGlb(added.bytes, withChunk({ garment: undefined }))).bytes).toEqual(
      (await unedited(before)).bytes,
    );
  });

  test('moves joints, adds joints, and skins a file that had none', async () => {
    const { chunks: _, ...joints } = meshOf([], { Spine: 1.5, Hips: 0.75 });
    for (const before of [await original(), await glbOf(meshOf([quad()]))]) {
      const { bytes } = await editGlb(before, (mesh) => ({
        ...withChunk({ skin: skinTo(1) })(mesh),
        ...joints,
      }));
      const read = await readGlb(bytes);
      expect(read).toMatchObject({
        jointNames: joints.jointNames,
        chunks: [{ skin: skinTo(1), positions: quad().positions }],
      });
      expect(gap(read.inverseBindMatrices, joints.inverseBindMatrices)).toBe(0);
      const [{ node }] = listPrimitives(await openGlb(bytes));
      expect(
        node
          .getSkin()
          .listJoints()
          .map((joint) => joint.getWorldTranslation()[1]),
      ).toEqual([1.5, 0.75]);
      expect(await errorsIn(bytes)).toEqual([]);
    }
  });

  test('refuses an edit that changes the triangles', async () => {
    await expect(
      editGlb(await original(), withChunk({ indices: Uint16Array.of(0, 1, 2) })),
    ).rejects.toThrow(RangeError);
  });
});
