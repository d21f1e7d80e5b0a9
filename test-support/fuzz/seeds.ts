import { readFileSync } from 'node:fs';
import { openArchive, readCr2w } from '@v/formats';
import { encodeText, hashPath } from '@v/formats/internal';
import { writeGlb } from '@v/formats/glb';
import { decompress } from '@v/formats/kraken';
import * as write from '@v/formats/write';
import { SAMPLE_SAVE, sampleInstall } from '@v/sample';
import { sampleAnimation } from '../../packages/sample/src/animation/index.js';
import { corpusFiles } from '../corpus.js';
import { TINY_MATERIALS, TINY_MESH, TINY_RESOURCES } from '../tiny-resources.js';

const TWEAK_SOURCE = `package Items
using RTDB, AttachmentSlots
// A coat.
[ EP1 ]
Coat : Clothing
{
  CName entityName = "coat";
  fk< AttachmentSlot >[] placementSlots = [ "Torso" ];
  icon = { Vector2 at = (1, -2.5f); } : UIIcon;
}
Red : Coat { tags += [ "a", "b" ]; tags -= [ "a" ]; [ EP1 ] bool on = true; }
int count = 3;
`;

const BUFFER_TABLE_AT = 100;
const BUFFER_ENTRY_BYTES = 24;

/** A CR2W file with its buffers decompressed, so that mutations reach what is inside them. */
function withRawBuffers(bytes) {
  const file = Buffer.from(bytes);
  const buffers = readCr2w(bytes, { decompress }).buffers.map((buffer) => buffer.bytes());
  const body = file.subarray(0, file.readUInt32LE(24));
  let offset = body.length;
  buffers.forEach(({ length }, index) => {
    const entry = file.readUInt32LE(BUFFER_TABLE_AT) + index * BUFFER_ENTRY_BYTES;
    [offset, length, length].forEach((word, i) => body.writeUInt32LE(word, entry + 8 + i * 4));
    offset += length;
  });
  return Buffer.concat([body, ...buffers]);
}

const isCr2w = (bytes) => Buffer.from(bytes.subarray(0, 4)).toString() === 'CR2W';

/** The smallest real files of a kind, since a case's cost grows with its size. */
export function realSeeds(pattern, count = 3) {
  const bySize = (a, b) => a.length - b.length;
  const files = corpusFiles(pattern).map((path) => readFileSync(path));
  return files
    .filter(({ length }) => length > 0)
    .sort(bySize)
    .filter((file, index, all) => !all[index - 1]?.equals(file))
    .slice(0, count)
    .map((bytes) => (isCr2w(bytes) ? withRawBuffers(bytes) : bytes));
}

/** Small Kraken streams, each the last buffer of a real file. */
export function realKarkSeeds() {
  const streams = corpusFiles(/\.(ent|app|mesh|mlmask)$/).flatMap((path) => {
    const bytes = readFileSync(path);
    const stream = bytes.subarray(Math.max(bytes.lastIndexOf('KARK'), 0));
    return !isCr2w(stream) && stream.length < 4096 ? [[stream.length, stream]] : [];
  });
  return [...new Map(streams).values()];
}

/** Every ready file of the sample game, inside its archives too, as `[path, bytes]`. */
async function sampleSeeds() {
  const files = [...sampleInstall().game];
  for (const [, bytes] of files.filter(([path]) => path.endsWith('.archive'))) {
    const archive = await openArchive(async (at, length) => bytes.subarray(at, at + length));
    const paths = await archive.paths();
    for (let entry = 0; entry < archive.fileCount; entry++) {
      const hash = archive.hashAt(entry);
      files.push([paths.get(hash) ?? hashPath(hash), await archive.read(entry)]);
    }
  }
  return files.sort(([, a], [, b]) => a.length - b.length);
}

/** Seeds that need no corpus, by file extension. */
export async function madeSeeds() {
  const sample = await sampleSeeds();
  const fromSample = (pattern, count = 3) =>
    sample.flatMap(([path, bytes]) => (pattern.test(path) ? [bytes] : [])).slice(0, count);
  const { deformationsRig, graph, clips } = sampleAnimation('female');
  const oneOfEachKind = [...new Map(graph.nodes.map((node) => [node.kind, node])).values()];
  const clip = { ...clips[0], curves: clips[0].curves.slice(0, 2) };
  const resources = (...kinds) =>
    TINY_RESOURCES.filter(({ kind }) => kinds.includes(kind)).map(write.writeMaterialResource);
  const factory = write.writeFactory([{ name: 'coat', path: 'mod\\coat.ent' }]);
  const materials = new Map([
    ['cloth', TINY_MATERIALS[0]],
    ['skin', 'mod\\skin.mi'],
  ]);
  const flats = {
    entityName: ['CName', 'coat'],
    placementSlots: ['array:TweakDBID', ['AttachmentSlots.Torso']],
    visualTags: ['array:CName', ['hide_T1', 'Large']],
  };
  return {
    mesh: [write.writeMesh(TINY_MESH, { materials })],
    morphtarget: [
      write.writeMorphTarget(TINY_MESH, {
        baseMesh: 'a.mesh',
        targets: [{ name: 'big', region: 'breast' }],
      }),
    ],
    mi: TINY_MATERIALS.map(write.writeMaterial),
    xbm: resources('texture'),
    mlsetup: resources('mlsetup'),
    mlmask: resources('mlmask'),
    mltemplate: resources('mltemplate'),
    hp: resources('hair-profile', 'skin-profile', 'gradient'),
    ent: [...fromSample(/\.ent$/, 2), ...fromSample(/player_wa_tpp\.ent$/)],
    app: fromSample(/\.app$/, 4),
    inkcharcustomization: fromSample(/\.inkcharcustomization$/, 1),
    csv: [factory],
    json: [
      write.writeLocalization([
        { primaryKey: 1n, secondaryKey: 'key', femaleVariant: 'Coat', maleVariant: '' },
      ]),
      write.writeVisualTagPreset([
        {
          entityPathHash: 1n,
          commonVisualTags: ['Large'],
          appearances: new Map([['a', ['hide_T1']]]),
        },
      ]),
    ],
    inkatlas: [
      write.writeInkAtlas({ texture: 'a.xbm', parts: [{ name: 'red', rect: [0, 0, 1, 1] }] }),
    ],
    rig: [write.writeRig(deformationsRig)],
    anims: [write.writeAnimSet({ rig: 'a.rig', clips: [clip] })],
    animgraph: [write.writeAnimGraph({ ...graph, nodes: oneOfEachKind })],
    archive: [write.writeArchive([['mod\\factory.csv', factory]])],
    bin: [write.writeTweakDb([{ name: 'Items.Coat', type: 'Clothing', flats }])],
    str: [write.writeTweakNames(['Items.Coat', 'Items.Hat'])],
    inheritance: [new Uint8Array(BigUint64Array.of(1n, 7n, 2n, 8n, 9n).buffer)],
    dat: fromSample(new RegExp(`${SAMPLE_SAVE}$`)),
    glb: [await writeGlb([{ name: 'tiny', mesh: TINY_MESH }])],
    xl: fromSample(/\.xl$/),
    yaml: fromSample(/tweaks.*\.yaml$/),
    tweak: [encodeText(TWEAK_SOURCE)],
    rules: fromSample(/morph-rules\.yaml$/),
    txt: [encodeText('# first wins\r\n+Coat.archive\r\n-Hat.archive\r\n*DLC\r\n')],
  };
}
