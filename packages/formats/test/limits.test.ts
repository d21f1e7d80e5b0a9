// Small files that claim to be huge. Mutation seldom makes these, so each is built on purpose.
import { readCr2w } from '@v/formats';
import { readGlb, writeGlb } from '@v/formats/glb';
import { inspectFile } from '@v/formats/inspect';
import { node, writeCr2w } from '@v/formats/write';
import { expect, test, vi } from 'vitest';
import { withGlbJson } from '@v/test-support/fuzz/mutate';
import { TINY_MESH } from '@v/test-support/tiny-resources';

const refusal = (code, words) =>
  expect.objectContaining({ code, file: 'bad', reason: expect.stringMatching(words) });
const many = (length, item) => Array(length).fill(item);

const meshOf = (chunks) =>
  node('CMesh', {
    renderResourceBlob: [
      'handle:IRenderResourceBlob',
      node('rendRenderMeshBlob', {
        header: node('header', { renderChunkInfos: ['array:rendChunk', chunks] }),
      }),
    ],
  });
const wide = node('meshMeshAppearance', { chunkMaterials: ['array:CName', many(5000, 'a')] });
const deep = many(70).reduce((inner) => [inner], []);

test.each([
  [
    'handles to one large object',
    node('CMesh', { appearances: ['array:handle:a', many(5000, wide)] }),
    /share/,
  ],
  [
    'nested arrays',
    node('CMesh', { boneNames: [`${'array:'.repeat(71)}CName`, deep] }),
    /nest over 64/,
  ],
  ['chunks', meshOf(many(1025, node('rendChunk'))), /1025 chunks/],
  ['vertices', meshOf([node('rendChunk', { numVertices: ['Uint32', 2 ** 30] })]), /96 MiB/],
])('a mesh with too many %s is refused', async (_, root, words) => {
  await expect(inspectFile(writeCr2w(root), { file: 'bad' })).rejects.toThrow(
    refusal('limit', words),
  );
});

/** A file whose buffers each claim to expand from `stored` bytes to `size`. */
function withKarks(count, stored, size) {
  const kark = Buffer.alloc(stored, 'KARK');
  kark.writeUInt32LE(size, 4);
  return writeCr2w(node('a', { data: ['array:DataBuffer', many(count, kark)] }));
}

test.each([
  ['more than any buffer may hold', withKarks(1, 20_000, 2 ** 29 + 1), 'limit'],
  ['more than its stream could give', withKarks(1, 100, 2 ** 28), 'corrupt'],
])('a buffer that claims %s never reaches the decoder', async (_, bytes, code) => {
  const decompress = vi.fn();
  await expect(inspectFile(bytes, { file: 'bad', decompress })).rejects.toThrow(
    refusal(code, /bytes/),
  );
  expect(decompress).not.toHaveBeenCalled();
});

test('the buffers of one file are limited in sum', async () => {
  const decompress = (_, length) => ({ length });
  await expect(
    inspectFile(withKarks(3, 20_000, 2 ** 29), { file: 'bad', decompress }),
  ).rejects.toThrow(refusal('limit', /1 GiB/));
});

test('objects cannot overlap to multiply their bytes', () => {
  const links = Array.from({ length: 50 }, () => node('b'));
  const bytes = Buffer.from(
    writeCr2w(node('a', { ...wide.properties, links: ['array:handle:b', links] })),
  );
  const exportsAt = bytes.readUInt32LE(88);
  for (let index = 1; index <= 50; index++)
    bytes.copy(bytes, exportsAt + index * 24, exportsAt, exportsAt + 24);
  expect(() => readCr2w(bytes, { file: 'bad' }).objects).toThrow(refusal('corrupt', /overlap/));
});

const triangle = { primitives: [{ attributes: { POSITION: 0 } }] };
const zeros = (count) => ({ type: 'VEC3', componentType: 5126, count });

test.each([
  ['a loop of nodes', { nodes: [{ mesh: 0, children: [1] }, { children: [0] }] }, /loop/],
  ['a huge accessor with no data', { accessors: [zeros(2 ** 28)] }, /decodes to/],
  ['many accessors with no data', { accessors: many(4000, zeros(100_000)) }, /decodes to/],
  [
    'one large mesh in many places',
    { accessors: [zeros(100_000)], nodes: many(4000, { mesh: 0 }) },
    /decodes to/,
  ],
  ['too many primitives', { nodes: many(4097, { mesh: 0 }) }, /4096 primitives/],
])('a GLB with %s is refused', async (_, change, words) => {
  const json = {
    asset: { version: '2.0' },
    accessors: [zeros(3)],
    meshes: [triangle],
    nodes: [{ mesh: 0 }],
  };
  const glb = await writeGlb([{ name: 'tiny', mesh: TINY_MESH }]);
  expect((await readGlb(withGlbJson(glb, json))).chunks).toHaveLength(1);
  await expect(readGlb(withGlbJson(glb, { ...json, ...change }), { file: 'bad' })).rejects.toThrow(
    refusal('limit', words),
  );
});
