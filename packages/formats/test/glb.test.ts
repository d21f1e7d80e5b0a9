import { readFileSync } from 'node:fs';
import { FormatError, readMesh } from '@v/formats';
import { GlbBuilder, listPrimitives, openGlb, readGlb, saveGlb, writeGlb } from '@v/formats/glb';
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
