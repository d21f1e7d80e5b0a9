import assert from 'node:assert/strict';
import { getHeapStatistics } from 'node:v8';
import * as formats from '@v/formats';
import { encodeText } from '@v/formats/internal';
import { inspectFile } from '@v/formats/inspect';
import { decompress } from '@v/formats/kraken';
import { decodeTexture } from '@v/formats/pixels';
import { editMesh } from '@v/formats/write';
import { memoryFile, memoryFolder, mountInstall, readMorphRules } from '@v/resolver';
import { zipSync } from 'fflate';
import { openDownload } from '../../packages/resolver/src/sources/download/open-download.js';
import { mutateBytes, mutateGlb, mutateText, pick, seeded } from './mutate.js';
import { madeSeeds, realKarkSeeds, realSeeds } from './seeds.js';

/** What a case may allocate in buffers: a fixed allowance, and a multiple of its size. */
const FREE_BYTES = 64 * 2 ** 20;
const BYTES_PER_BYTE = 256;
/** A seed above this size is picked less often, so that it does not take most of the time. */
const SMALL_SEED_BYTES = 4096;
const TICKETS = 256;

async function readTexture(bytes, options) {
  const resource = formats.readMaterialResource(bytes, options);
  if (resource.texture) decodeTexture(resource.texture, resource.texture.mips.length - 1);
}

async function readTweakDb(bytes, options) {
  const db = formats.readTweakDb(bytes, options);
  const coat = formats.tweakId('Items.Coat');
  db.recordsOfType('Clothing');
  db.flat(formats.flatId(coat, 'visualTags'), 'array:CName');
  db.flat(formats.flatId(coat, 'placementSlots'), 'array:TweakDBID');
  db.verify();
}

/** Applies a tweak file too, as TweakXL's and as a REDmod's, and reads its records back. */
async function applyTweaks(bytes, options) {
  await inspectFile(bytes, options);
  const base = encodeText('Items.GenericOuterChestClothing: {$type: Clothing}');
  const files = new Map([
    ['r6/tweaks/_base.yaml', base],
    [`r6/tweaks/${options.file}`, bytes],
    [`mods/case/tweaks/${options.file}`, bytes],
  ]);
  const { tweaks } = await mountInstall({ mods: [memoryFolder('case', files)] });
  for (const record of tweaks.tweakedRecords()) {
    for (const { field } of tweaks.editsOf(record.id)) record.get(field, 'records');
  }
}

const furthest = (most, value) => Math.max(most, Math.abs(value));

/** Moves a mesh and gives it garment support. What is written must read back as it was asked for. */
function moveMesh(bytes, options) {
  const { mesh, write } = editMesh(bytes, options);
  const chunks = mesh.chunks.map((chunk) => ({
    ...chunk,
    positions: chunk.positions.map((value, at) => value + (at % 3 === 2 ? 0.25 : 0)),
    garment: { ...chunk.garment, offsets: chunk.positions.map(() => 2 ** -8) },
  }));
  const written = write({ ...mesh, chunks });
  let read;
  try {
    read = formats.readMesh(written, options);
  } catch (cause) {
    throw new Error(`the edited mesh does not read: ${cause.message}`, { cause });
  }
  chunks.forEach(({ positions, indices }, index) => {
    assert.deepEqual(read.chunks[index].indices, indices, 'the edit changed triangles');
    const reach = Math.max(1, ...chunks.map((one) => one.positions.reduce(furthest, 0)));
    const isKept = (value, at) => Math.abs(value - positions[at]) <= reach / 1000;
    assert.ok(read.chunks[index].positions.every(isKept), 'the edit misplaced vertices');
  });
}

/** Each parser that `inspectFile` does not reach, or not in full. */
const READERS = {
  edit: moveMesh,
  xbm: readTexture,
  bin: readTweakDb,
  yaml: applyTweaks,
  tweak: applyTweaks,
  str: formats.readTweakNames,
  inheritance: formats.readInheritanceMap,
  rules: readMorphRules,
  txt: (...file) => [formats.readModlist(...file), formats.readMo2Modlist(...file)],
  zip: (bytes, { file }) => openDownload(memoryFile(file, bytes), {}),
};

const MUTATORS = {
  glb: mutateGlb,
  xl: mutateText,
  yaml: mutateText,
  tweak: mutateText,
  rules: mutateText,
  txt: mutateText,
};
const REAL_SEED_COUNTS = {
  xl: 12,
  yaml: 12,
  tweak: 24,
  ent: 6,
  mi: 4,
  mesh: 8,
  morphtarget: 6,
  glb: 1,
  archive: 1,
  dat: 1,
  json: 0,
};

/** One target for each format. `real` adds seeds from the corpus, where there is one. */
export async function fuzzTargets({ real }) {
  const made = await madeSeeds();
  const zip = zipSync(
    { 'mod/a.xl': made.xl[0], 'b.txt': [made.txt[0], { level: 0 }] },
    { mtime: '2020-01-01' },
  );
  const all = { ...made, edit: made.mesh, zip: [zip], kark: real ? realKarkSeeds() : [] };
  return Object.entries(all).flatMap(([name, own]) => {
    const kind = name === 'edit' ? 'mesh' : name;
    const more =
      real && name !== 'kark' ? realSeeds(new RegExp(`\\.${kind}$`), REAL_SEED_COUNTS[kind]) : [];
    const seeds = [...own, ...more];
    const tickets = seeds.flatMap((seed) =>
      Array(Math.ceil(TICKETS * Math.min(SMALL_SEED_BYTES / seed.length, 1) ** 1.5)).fill(seed),
    );
    const target = {
      name,
      seeds,
      tickets,
      mutate: MUTATORS[name] ?? mutateBytes,
      read: READERS[name] ?? inspectFile,
    };
    return seeds.length ? [target] : [];
  });
}

/** The bytes of a case. The same target and number always give the same ones. */
export function caseBytes({ tickets, mutate }, number) {
  const below = seeded(number);
  return new Uint8Array(mutate(pick(tickets, below), below));
}

const bufferBytes = () => getHeapStatistics().external_memory;

/** `data` or `refused`. Any other outcome is thrown. */
export async function judge({ name, read }, bytes) {
  const file = `case.${name}`;
  const before = bufferBytes();
  let outcome = 'data';
  try {
    await read(bytes, { file, decompress });
  } catch (error) {
    if (!(error instanceof formats.FormatError)) throw error;
    if (error.file !== file) throw new Error(`no file is named in: ${error.message}`);
    outcome = 'refused';
  }
  const grown = bufferBytes() - before;
  if (grown > FREE_BYTES + bytes.length * BYTES_PER_BYTE) {
    throw new Error(`too much memory: ${bytes.length} bytes took ${grown >> 20} MiB`);
  }
  return outcome;
}
