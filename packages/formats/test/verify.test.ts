import { readFileSync } from 'node:fs';
import { openArchive } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import {
  node,
  verifyFile,
  writeArchive,
  writeCr2w,
  writeMaterialResource,
  writeMesh,
} from '@v/formats/write';
import { expect, test } from 'vitest';
import { corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { mapChunks, skinnedQuad, withNodes } from './edited-meshes.js';

const isMagic = (bytes, magic) => Buffer.from(bytes.subarray(0, 4)).toString('latin1') === magic;

test.skipIf(!hasCorpus)('every real resource and archive, loose or packed, is sound', async () => {
  let count = 0;
  const verify = (bytes, file) => {
    count++;
    expect(verifyFile(bytes, { decompress }), file).toEqual([]);
  };
  for (const file of corpusFiles(/./)) {
    const bytes = readFileSync(file);
    if (isMagic(bytes, 'CR2W')) verify(bytes, file);
    if (!isMagic(bytes, 'RDAR')) continue;
    verify(bytes, file);
    const archive = await openArchive(bytes, { decompress });
    for (let entry = 0; entry < archive.fileCount; entry++) {
      const packed = await archive.read(entry);
      if (isMagic(packed, 'CR2W')) verify(packed, `${file} entry ${entry}`);
    }
  }
  expect(count).toBeGreaterThan(480);
});

const garment = { offsets: new Float32Array(12), weights: new Uint8Array(4) };
const quad = mapChunks(skinnedQuad(), () => ({ garment }));
const mesh = writeMesh(quad);
const archive = writeArchive([['a.mesh', mesh]]);
const texture = writeMaterialResource({
  kind: 'texture',
  texture: { format: 'rgba8', width: 1, height: 1, isGamma: true, mips: [new Uint8Array(4)] },
});

const flipped = (bytes, at) => bytes.with(at, bytes.at(at) ^ 1);
/** Sets a property of the object that `path` leads to. */
const withProperty = (bytes, path, name, property) =>
  withNodes(bytes, (_, editor, root) => {
    const owner = path.reduce((at, step) => at.objects(step)[0] ?? at.struct(step), root);
    editor.nodeOf(owner).properties[name] = property;
  });
const HEADER = ['renderResourceBlob', 'header'];
const CHUNK = [...HEADER, 'renderChunkInfos'];
const INFO = ['renderTextureResource', 'renderResourceBlobPC', 'header', 'textureInfo'];
const withSkin = (change) =>
  writeMesh(mapChunks(quad, ({ skin }) => ({ skin: { ...skin, ...change } })));
const moved = mapChunks(quad, ({ positions }) => ({ positions: positions.map((x) => x + 1e-4) }));

test('what our writers make is sound', () => {
  for (const bytes of [mesh, archive, texture]) {
    expect(verifyFile(bytes, { strict: true })).toEqual([]);
  }
});

test.each([
  ['readable', mesh.subarray(0, 300)],
  ['checksum', flipped(mesh, 12)],
  ['checksum', flipped(mesh, -12)],
  ['layout', Uint8Array.from([...mesh, 0])],
  ['bounds', withProperty(mesh, ['boundingBox', 'Max'], 'X', ['Float', 0.9])],
  ['bounds', withProperty(mesh, ['boundingBox', 'Max'], 'X', ['Float', 1.1])],
  ['mesh-header', withProperty(mesh, [], 'geometryHash', undefined)],
  ['mesh-header', withProperty(mesh, HEADER, 'indexBufferSize', ['Uint32', 10])],
  ['mesh-header', withProperty(mesh, HEADER, 'opacityMicromaps', ['array:Uint8', [1]])],
  ['vertex-streams', withProperty(mesh, CHUNK, 'vertexFactory', ['Uint8', 3])],
  ['joints', withProperty(mesh, [], 'lodBoneMask', ['array:Uint8', [1, 1]])],
  ['joints', withProperty(mesh, [...HEADER, 'bonePositions'], 'Z', ['Float', 1])],
  ['joints', withSkin({ joints: new Uint16Array(16).fill(1, 15) })],
  ['weights', withSkin({ weights: new Float32Array(16) })],
  ['garment', writeMesh(quad, { garmentChunks: moved.chunks })],
  ['checksum', flipped(archive, archive.length - 4096 + 70)],
  ['archive-index', archive.subarray(0, -1)],
  ['texture', withProperty(texture, INFO, 'sliceSize', ['Uint32', 8])],
  ['atlas', writeCr2w(node('inkTextureAtlas'))],
])('a broken file is found: %s (%#)', (invariant, bytes) => {
  const found = verifyFile(bytes, { strict: true }).map((violation) => violation.invariant);
  expect([...new Set(found)]).toEqual([invariant]);
});

test('an archive refuses two files at one path', () => {
  const twice = ['a/b.mesh', 'A\\B.mesh'].map((path) => [path, mesh]);
  expect(() => writeArchive(twice)).toThrow('given twice');
});
