// An install made at test time from the corpus: the game's own item records and creator resources.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { encodeText } from '@v/formats/internal';
import { writeArchive, writeTweakDb } from '@v/formats/write';
import { memoryFolder, mountInstall } from '@v/resolver';
import { corpusFiles, corpusPath } from './corpus.js';

export const REAL_SOURCES = corpusPath('CDPR-Modding-Documentation-Cyberpunk-Tweaks', 'tweaks');

/** The fields that the resolver reads, by record type: how to read each, and its compiled type. */
export const REAL_FIELDS = {
  Clothing: {
    entityName: ['name', 'CName'],
    appearanceName: ['name', 'CName'],
    appearanceResourceName: ['name', 'CName'],
    appearanceSuffixes: ['records', 'array:TweakDBID'],
    placementSlots: ['records', 'array:TweakDBID'],
    equipArea: ['record', 'TweakDBID'],
    itemType: ['record', 'TweakDBID'],
    buyPrice: ['records', 'array:TweakDBID'],
    tags: ['names', 'array:CName'],
    visualTags: ['names', 'array:CName'],
    hairSkinnedMeshComponents: ['names', 'array:CName'],
    garmentOffset: ['number', 'Int32'],
    displayName: ['locKey', 'gamedataLocKeyWrapper'],
  },
  AttachmentSlot: { entitySlotName: ['name', 'String'] },
  EquipmentArea: { enumName: ['name', 'CName'] },
  ItemType: { name: ['name', 'CName'] },
  ItemsFactoryAppearanceSuffixBase: {},
};

/** Mounts a folder of `.tweak` sources, laid out as REDmod's `tweaks`, as a REDmod on no records. */
export function mountSources(folder) {
  const game = new Map([
    ['archive/pc/content/empty.archive', writeArchive([])],
    ['archive/pc/ep1/empty.archive', writeArchive([])],
  ]);
  const redMod = new Map([['info.json', encodeText('{"name": "sources"}')]]);
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.name.endsWith('.tweak')) continue;
    const path = join(entry.parentPath, entry.name);
    redMod.set(`tweaks/${relative(folder, path).replaceAll('\\', '/')}`, readFileSync(path));
  }
  return mountInstall({ game, mods: [memoryFolder('sources', redMod)] });
}

let sources;
/** The corpus's sources, mounted. */
export const realSources = () => (sources ??= mountSources(REAL_SOURCES));

const TO_DRAFT = {
  record: ({ name }) => name,
  records: (records) => records.map(({ name }) => name),
  locKey: (key) => (/^\d+$/.test(key) ? BigInt(key) : 0n),
};

function compile(record, fields) {
  const flats = Object.entries(fields).flatMap(([field, [kind, type]]) => {
    const value = record.get(field, kind);
    return value === undefined ? [] : [[field, [type, TO_DRAFT[kind]?.(value) ?? value]]];
  });
  return { name: record.name, type: record.type, flats: Object.fromEntries(flats) };
}

/** The real creator resources and body appearances under one root of the depot, as an archive. */
function realResources(root) {
  const paths = corpusFiles(/(_cco(_ep1)?\.inkcharcustomization|\/t0_000_\w+__full\.app)$/);
  return writeArchive(
    paths.flatMap((path) => {
      const at = path.lastIndexOf(`/${root}/`);
      return at === -1 ? [] : [[path.slice(at + 1).replaceAll('/', '\\'), readFileSync(path)]];
    }),
  );
}

async function build() {
  const { tweaks } = await realSources();
  const records = Object.entries(REAL_FIELDS).flatMap(([type, fields]) =>
    tweaks.recordsOfType(type).map((record) => compile(record, fields)),
  );
  return new Map([
    ['r6/cache/tweakdb_ep1.bin', writeTweakDb(records)],
    ['archive/pc/content/basegame_4_gamedata.archive', realResources('base')],
    ['archive/pc/ep1/ep1_2_gamedata.archive', realResources('ep1')],
  ]);
}

let game;
/**
 * The files of a game folder, for `mountInstall({ game })`: a compiled database with no names, as
 * the game's is, and the real resources. It has no meshes, factories or player entities.
 */
export const realGameFiles = () => (game ??= build());
