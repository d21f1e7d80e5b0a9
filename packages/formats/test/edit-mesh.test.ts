import { readFileSync } from 'node:fs';
import { readCr2w, readMesh, RedBuffer, RedObject } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { editMesh, node, verifyFile, writeMesh } from '@v/formats/write';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { gap } from '@v/test-support/mesh-oracles';
import { StoredBuffer } from '../src/cr2w/red-node.js';
import { Cr2wEditor } from '../src/cr2w/edit-cr2w.js';
import { mapChunks, skinnedQuad, withNodes } from './edited-meshes.js';

const options = { decompress };
const isSame = (a, b) => Buffer.compare(a, b) === 0;
const bare = (mesh) => mapChunks(mesh, () => ({ garment: undefined }));
const supported = (mesh) =>
  mapChunks(mesh, ({ normals }) => ({
    garment: {
      offsets: normals.map((value) => value * -0.01),
      weights: new Uint8Array(normals.length / 3).fill(200),
      caps: new Uint8Array(normals.length / 3).fill(1, 0, 2),
    },
  }));

/** Every stored value by its path, without list positions. */
function flatten(value, path = '', into = new Map()) {
  if (value instanceof RedObject) {
    for (const { name } of value.fields) flatten(value.get(name), `${path}.${name}`, into);
  } else if (Array.isArray(value) && typeof value[0] === 'object') {
    for (const item of value) flatten(item, path, into);
  } else {
    const text = value instanceof RedBuffer ? Buffer.from(value.bytes()).toString('latin1') : value;
    into.set(path, `${into.get(path) ?? ''}|${text}`);
  }
  return into;
}

/** The names of the properties that differ between two files. */
function changed(a, b) {
  const [before, after] = [a, b].map((bytes) => flatten(readCr2w(bytes, options).root));
  const paths = [...before.keys(), ...after.keys()].filter((p) => before.get(p) !== after.get(p));
  const names = paths.map((path) =>
    path
      .replace(/(\.(Min|Max|[XYZW]))+$/, '')
      .split('.')
      .at(-1),
  );
  return [...new Set(names)].sort();
}

describe.skipIf(!hasCorpus)('real meshes', () => {
  const jacket = () => corpusBytes(/at-97723ee.*t2_084_pma__short_sleeves\.mesh$/);

  test('an edit that changes nothing is byte-identical on all 93, and a real one is sound', () => {
    const files = corpusFiles(/\.mesh$/);
    expect(files).toHaveLength(93);
    for (const file of files) {
      const bytes = readFileSync(file);
      const { mesh, write } = editMesh(bytes, { file, decompress });
      const copy = mapChunks(mesh, ({ positions }) => ({ positions: positions.slice() }));
      expect(isSame(write(copy), bytes), file).toBe(true);
      if (bytes.length > 400_000) continue;
      const grown = mapChunks(mesh, ({ positions }) => ({
        positions: positions.map((x) => x * 1.1),
      }));
      readMesh(write(grown), options).chunks.forEach(({ positions }, i) =>
        expect(gap(positions, grown.chunks[i].positions), file).toBeLessThan(2e-5),
      );
    }
  });

  test('moving vertices changes only what depends on them', () => {
    const bytes = jacket();
    const { mesh, write } = editMesh(bytes, options);
    const positions = mesh.chunks[0].positions.slice();
    positions[1] = 0.5;
    const edited = write(mapChunks(mesh, (_, i) => (i === 0 ? { positions } : {})));
    expect(changed(bytes, edited)).toEqual([
      'boneVertexEpsilons',
      'boundingBox',
      'opacityMicromaps',
      'quantizationOffset',
      'quantizationScale',
      'renderBuffer',
      'vertices',
    ]);
    const [was, is] = [mesh, readMesh(edited, options)].map(({ chunks }) => chunks[1]);
    expect(gap(is.normals, was.normals) + gap(is.skin.weights, was.skin.weights)).toBe(0);
    // The box grew along Y alone.
    expect(is.positions.every((value, i) => i % 3 === 1 || value === was.positions[i])).toBe(true);
  });

  test("support taken off and put back gives the game's own streams and elements", () => {
    const bytes = jacket();
    const { mesh, write } = editMesh(bytes, options);
    const stripped = editMesh(write(bare(mesh)), options);
    expect(stripped.mesh.chunks.some(({ garment }) => garment)).toBe(false);
    expect(stripped.mesh.appearances).toEqual(mesh.appearances);
    // The parameter's copies are rebuilt from the render data, which is coarser and reordered.
    expect(changed(bytes, stripped.write(mesh))).toEqual([
      'hash',
      'indices',
      'morphOffsets',
      'opacityMicromaps',
      'uv',
      'vertices',
    ]);
  });
});

describe('an edit', () => {
  const quad = skinnedQuad();
  const bytes = writeMesh(quad);

  test('keeps classes and properties that no reader knows', () => {
    const odd = withNodes(bytes, (root) => {
      const extra = node('meshMeshParamNew', {
        data: ['DataBuffer', new StoredBuffer(Uint8Array.of(1, 2, 3))],
      });
      root.properties.parameters = ['array:handle:meshMeshParameter', [extra]];
      root.properties.future = node('Future', { text: ['String', 'kept'] });
    });
    const first = editMesh(odd);
    const second = editMesh(first.write(supported(first.mesh)));
    expect(second.mesh.chunks[0].garment.caps).toEqual(Uint8Array.of(1, 1, 0, 0));
    const again = second.write(bare(second.mesh));
    expect(changed(odd, again)).toEqual([]);
    expect(readCr2w(again).buffers).toHaveLength(readCr2w(odd).buffers.length);
  });

  test('writes any weights, on four or eight influences and new joints, to sum to 255', () => {
    const weight = fc.float({ min: Math.fround(0.001), max: 1, noNaN: true });
    const weightList = fc.array(weight, { minLength: 32, maxLength: 32 });
    fc.assert(
      fc.property(fc.constantFrom(4, 8), weightList, (influences, values) => {
        const { mesh, write } = editMesh(bytes);
        const weights = Float32Array.from(values.slice(0, influences * 4));
        const joints = Uint16Array.from(weights, (_, slot) => slot % influences);
        const written = write({
          ...skinnedQuad(8),
          chunks: [{ ...mesh.chunks[0], skin: { influences, joints, weights } }],
        });
        const { chunks, jointNames } = readMesh(written);
        expect(jointNames).toHaveLength(8);
        const total = weights.slice(0, influences).reduce((sum, value) => sum + value);
        chunks[0].skin.weights.slice(0, influences).forEach((value, slot) => {
          expect(Math.abs(value - weights[slot] / total)).toBeLessThanOrEqual(1.001 / 255);
          expect(value * 255).toBeCloseTo(Math.round(value * 255), 3);
        });
      }),
      { numRuns: 30 },
    );
  });

  test('moves the joints with their bind matrices', () => {
    const { mesh, write } = editMesh(bytes);
    const inverseBindMatrices = mesh.inverseBindMatrices.with(14, -2);
    const { root } = readCr2w(write({ ...mesh, inverseBindMatrices }));
    const [place] = root.object('renderResourceBlob').struct('header').objects('bonePositions');
    expect(place.number('Z')).toBe(2);
    expect(root.numbers('boneVertexEpsilons')[0]).toBeCloseTo(Math.hypot(1, 1, 2));
  });

  test('mends a garment parameter that described other geometry', () => {
    const [chunk] = supported(quad).chunks;
    const older = { ...chunk, positions: chunk.positions.slice(3), garment: {} };
    const stale = writeMesh(supported(quad), { garmentChunks: [older] });
    expect(verifyFile(stale)).not.toEqual([]);
    const { mesh, write } = editMesh(stale);
    const moved = mapChunks(mesh, ({ positions }) => ({ positions: positions.map((x) => x * 2) }));
    expect(verifyFile(write(moved), { strict: true })).toEqual([]);
  });

  test('is refused for cloth simulation', () => {
    const cloth = withNodes(bytes, (root) => {
      root.properties.parameters = ['array:handle:meshMeshParameter', [node('meshMeshParamCloth')]];
    });
    expect(() => editMesh(cloth, { file: 'cape.mesh' })).toThrow(/^cape\.mesh: .*cloth simulation/);
  });

  test.each([
    ['not finite', (mesh) => mapChunks(mesh, (c) => ({ positions: c.positions.with(0, NaN) }))],
    ['4 vertices', (mesh) => mapChunks(mesh, (c) => ({ positions: c.positions.slice(3) }))],
    ['triangles', (mesh) => mapChunks(mesh, (c) => ({ indices: c.indices.toReversed() }))],
    ['no skin weights', (mesh) => supported(mapChunks(mesh, () => ({ skin: undefined })))],
    ['257 joints', () => skinnedQuad(257)],
    ['share a name', () => ({ ...skinnedQuad(2), jointNames: ['Hips', 'Hips'] })],
  ])('is refused with the cause: %s', (cause, edit) => {
    const { mesh, write } = editMesh(bytes);
    expect(() => write(edit(mesh))).toThrow(cause);
  });
});

test('a file that stores a property twice is not edited', () => {
  const bytes = Buffer.from(writeMesh(skinnedQuad()));
  bytes.write('Min', bytes.indexOf('Max\0'));
  expect(() => new Cr2wEditor(readCr2w(bytes))).toThrow(/stores Min twice/);
});
