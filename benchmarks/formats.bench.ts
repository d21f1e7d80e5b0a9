// Decoding real files, beside JSON.parse of WolvenKit's export, three's GLB loader, or a floor.
import { readFileSync } from 'node:fs';
import {
  openGeometry,
  readAppearances,
  readCreator,
  readMaterial,
  readMaterialResource,
  readMesh,
} from '@v/formats';
import { readGlb, writeGlb } from '@v/formats/glb';
import { inspectFile } from '@v/formats/inspect';
import { decompress } from '@v/formats/kraken';
import { decodeTexture } from '@v/formats/pixels';
import { writeMesh } from '@v/formats/write';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { corpusBytes, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { MESH_ORACLES } from '@v/test-support/mesh-oracles';
import { TINY_MESH } from '@v/test-support/tiny-resources';
import { jsonOracles } from '@v/test-support/wolvenkit-json';
import { leastMs, report, sideBySide } from './measure.js';

const RUNS = 25;
/** A file of a few KB takes microseconds, and needs many runs before its code is optimised. */
const SMALL_FILE_RUNS = 5000;
const options = { decompress };
const size = (bytes) => `${Math.ceil(bytes.length / 1024)} KB`;

async function compare(name, ours, peerName, peer, runs = RUNS) {
  report({ name, peerName, ...(await sideBySide(ours, peer, runs)) });
}

/** A mesh of `copies` chunks of 60,000 vertices. */
function largeMesh(copies) {
  const [{ skin, garment, ...chunk }] = TINY_MESH.chunks;
  const grow = (small) =>
    small.constructor.from({ length: small.length * 20_000 }, (_, i) => small[i % small.length]);
  const grown = (holder) =>
    Object.fromEntries(
      Object.entries(holder).map(([key, value]) => [
        key,
        ArrayBuffer.isView(value) ? grow(value) : value,
      ]),
    );
  const large = { ...grown(chunk), skin: grown(skin), garment: grown(garment), morphs: [] };
  large.indices = large.indices.map((_, i) => i);
  return { ...TINY_MESH, chunks: Array(copies).fill(large) };
}

for (const copies of [1, 10]) {
  const bytes = writeMesh(largeMesh(copies));
  report({
    name: `.mesh of ${copies * 60},000 vertices, ${size(bytes)}`,
    ours: await leastMs(() => readMesh(bytes)),
  });
}
for (const format of ['bc1', 'bc5', 'bc7']) {
  const blocks = Uint8Array.from({ length: 2048 ** 2 }, (_, i) => Math.imul(i, 0x9e3779b1) >>> 24);
  const texture = { format, width: 2048, height: 2048, isGamma: false, mips: [blocks] };
  report({
    name: `${format} to RGBA, 2048²`,
    ours: await leastMs(() => decodeTexture(texture), 5),
  });
}

if (hasCorpus) {
  const twins = [
    [/hel_pwa\.mi$/, readMaterial],
    [/chromered\.mlsetup$/, readMaterialResource],
    [
      /patch\.app$/,
      (...file) => readAppearances(...file).definitions.map(({ components }) => components),
    ],
    [/jacket_base_body\.mesh$/, readMesh],
    [/b4logo_d01jacketsize\.xbm$/, readMaterialResource],
  ];
  for (const [pattern, read] of twins) {
    const [{ name, path, json }] = jsonOracles(pattern);
    const [bytes, text] = [readFileSync(path), readFileSync(json)];
    // The JSON's buffers stay base64, so the peer does less than the whole job.
    await compare(
      `${name}, ${size(bytes)}`,
      () => read(bytes, options),
      'JSON.parse',
      () => JSON.parse(text.toString()),
      text.length < 50_000 ? SMALL_FILE_RUNS : RUNS,
    );
  }

  // GLTFLoader only makes views of floats, which a `.mesh` must first decompress and unpack.
  for (const oracle of MESH_ORACLES.slice(0, 2)) {
    const [bytes, glb] = [corpusBytes(oracle.mesh), corpusBytes(oracle.glb)];
    const load = () => new GLTFLoader().parseAsync(glb.buffer, '');
    const mesh = readMesh(bytes, options);
    await compare(
      `${oracle.name}.mesh, ${size(bytes)}`,
      () => readMesh(bytes, options),
      'GLTFLoader',
      load,
    );
    await compare('  its header alone', () => openGeometry(bytes), 'GLTFLoader', load);
    await compare(`  its GLB, ${size(glb)}`, () => readGlb(glb), 'GLTFLoader', load);
    report({
      name: '  written as GLB',
      ours: await leastMs(() => writeGlb([{ name: 'mesh', mesh }]), RUNS),
    });
  }

  const creator = corpusBytes(/at-d52a87e.*\/female_cco\.inkcharcustomization$/);
  report({
    name: `creator options, ${size(creator)}`,
    ours: await leastMs(() => readCreator(creator, options), RUNS),
  });

  const paths = corpusFiles(
    /\.(mesh|morphtarget|ent|app|mi|xbm|ml[a-z]+|csv|rig|anims|animgraph|archive)$/,
  );
  const inspectAll = async () => {
    for (const file of paths) await inspectFile(readFileSync(file), { file, decompress });
  };
  report({
    name: `inspect ${paths.length} real files`,
    peerName: 'reading them',
    ...(await sideBySide(inspectAll, () => paths.map((path) => readFileSync(path)), 3)),
  });
}
