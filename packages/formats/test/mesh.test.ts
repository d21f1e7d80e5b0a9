import { readFileSync } from 'node:fs';
import { decodeMesh, FormatError, openGeometry, readMesh } from '@v/formats';
import { findStaleGarmentData, toMaterial, vertexNormals } from '@v/formats/internal';
import { decompress } from '@v/formats/kraken';
import { writeMesh, writeMorphTarget } from '@v/formats/write';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { gap } from '@v/test-support/mesh-oracles';

const options = { decompress };

describe.skipIf(!hasCorpus)('real meshes', () => {
  test('all 93 decode, with their materials, and their triangles face along their normals', () => {
    const files = corpusFiles(/\.mesh$/);
    expect(files).toHaveLength(93);
    for (const file of files) {
      const opened = openGeometry(readFileSync(file), { file, decompress });
      for (let i = 0; i < opened.localMaterialCount; i++) {
        expect(toMaterial(opened.localMaterial(i)).kind).toBe('instance');
      }
      for (const [i, chunk] of decodeMesh(opened).chunks.entries()) {
        expect(chunk.positions).toHaveLength(opened.chunks[i].vertexCount * 3);
        expect(chunk.positions.every(Number.isFinite)).toBe(true);
        if (chunk.twoSided) continue;
        const faces = vertexNormals(chunk.positions, chunk.indices);
        expect(
          faces.reduce((sum, value, k) => sum + value * chunk.normals[k], 0),
          file,
        ).toBeGreaterThan(0);
      }
    }
  });

  test('morph targets move their own vertices by plausible amounts', () => {
    const morphs = corpusFiles(/\.morphtarget$/).flatMap((file) =>
      readMesh(readFileSync(file), { file, decompress }).chunks.flatMap((chunk) => chunk.morphs),
    );
    expect(morphs.length).toBeGreaterThan(100);
    for (const { positions } of morphs)
      expect(positions.every((value) => Math.abs(value) < 0.05)).toBe(true);
  });

  test('a real garment survives being written and read again', () => {
    const bytes = corpusBytes(/at-97723ee.*t2_084_pma__short_sleeves\.mesh$/);
    const mesh = readMesh(bytes, options);
    expect(findStaleGarmentData(openGeometry(bytes, options), mesh)).toEqual([]);
    const again = readMesh(writeMesh(mesh));
    expect(again.jointNames).toEqual(mesh.jointNames);
    expect(again.appearances).toEqual(mesh.appearances);
    mesh.chunks.forEach((chunk, i) => {
      const copy = again.chunks[i];
      expect(gap(copy.positions, chunk.positions)).toBeLessThan(2e-5);
      expect(gap(copy.normals, chunk.normals)).toBeLessThan(3e-3);
      expect(gap(copy.skin.weights, chunk.skin.weights)).toBeLessThan(0.01);
      for (const name of ['offsets', 'weights', 'caps'])
        expect(gap(copy.garment[name], chunk.garment[name])).toBe(0);
      expect(gap(copy.indices, chunk.indices) + gap(copy.uvs, chunk.uvs)).toBe(0);
    });
  });

  test('a file cut anywhere is refused by name', () => {
    const bytes = corpusBytes(/t0_000_pma_base__full\.mesh$/);
    for (const share of [0, 0.001, 0.2, 0.99]) {
      const cut = () =>
        readMesh(bytes.subarray(0, bytes.length * share), { file: 'cut.mesh', decompress });
      expect(cut).toThrow(FormatError);
      expect(cut).toThrow(/^cut\.mesh: /);
    }
  });
});

const triangle = {
  positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0),
  normals: Float32Array.of(0, 0, 1, 0, 0, 1, 0, 0, 1),
  indices: Uint16Array.of(0, 1, 2),
  garment: { offsets: new Float32Array(9) },
  morphs: [
    { name: 'big_breast', vertices: Uint32Array.of(2), positions: Float32Array.of(0, 0.02, -0.01) },
  ],
  lodMask: 1,
  renderInScene: true,
  twoSided: false,
};
const mesh = {
  chunks: [triangle, triangle],
  jointNames: [],
  inverseBindMatrices: new Float32Array(),
  appearances: [],
};

test('a morph target keeps each chunk’s deltas, after an odd count too', () => {
  const targets = [
    { name: 'small', region: 'breast' },
    { name: 'big', region: 'breast' },
  ];
  for (const { morphs } of readMesh(writeMorphTarget(mesh, { baseMesh: 'a.mesh', targets }))
    .chunks) {
    expect(morphs.map(({ name, vertices }) => [name, ...vertices])).toEqual([['big_breast', 2]]);
    expect(gap(morphs[0].positions, triangle.morphs[0].positions)).toBeLessThan(1e-5);
  }
});

test('garment parameters of older geometry are found', () => {
  const moved = { ...triangle, positions: triangle.positions.map((value) => value + 0.01) };
  const file = openGeometry(writeMesh(mesh, { garmentChunks: [triangle, moved] }));
  expect(findStaleGarmentData(file, decodeMesh(file))).toEqual([
    { chunk: 1, kind: 'moved', cause: expect.stringContaining('10 mm') },
  ]);
});

test('what the reader cannot use leaves a note with its cause', () => {
  const skin = (joint, weight) => ({
    influences: 4,
    joints: new Uint16Array(12).fill(joint),
    weights: new Float32Array(12).fill(weight),
  });
  const chunks = [
    { ...triangle, skin: skin(0, 0.25) },
    { ...triangle, skin: skin(7, 0.25) },
    { ...triangle, skin: skin(0, 0), lodMask: 0 },
  ];
  const skinned = { ...mesh, jointNames: ['Hips'], inverseBindMatrices: new Float32Array(16) };
  expect(readMesh(writeMesh({ ...skinned, chunks })).notes).toMatchObject([
    { code: 'joints-out-of-range', chunks: [1], jointCount: 1 },
    { code: 'vertices-unweighted', chunks: [2], vertexCount: 3 },
    { code: 'chunk-in-no-lod', chunks: [2] },
  ]);
  expect(readMesh(writeMesh({ ...skinned, chunks: [chunks[0]] })).notes).toBeUndefined();
});
