import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { depotHash } from '@v/formats';
import { writeArchive, writeTweakDb } from '@v/formats/write';
import { mountGame } from '@v/resolver';
import { sampleFiles } from '@v/sample';
import { sampleRecords } from '../../packages/sample/src/install/records.js';
import { corpusFiles } from '@v/test-support/corpus';
import { clothingMod, fillerEntries, itemName, SLOTS, tweakFile } from './clothing-mods.js';

/** As one real profile of about a thousand mods has them. */
const GAME = { archives: 20, entries: 600_000, records: 100_000, flatsPerRecord: 20 };
const MODS = { archives: 1080, entries: 100_000, factories: 640, tweakFiles: 2000 };

/** Twelve items of twelve mods, one for each slot, and a thirteenth to change into. */
const WORN_ITEMS = Array.from({ length: SLOTS.length + 1 }, (_, at) => at * (SLOTS.length * 4 + 1));
export const WORN = WORN_ITEMS.slice(0, -1).map((item) => itemName(item));
export const CHANGED = WORN.with(0, itemName(WORN_ITEMS.at(-1)));

/** Two million flats of the types that items have, enough of them distinct to fill 45 MB. */
function* fillerRecords() {
  for (let record = 0; record < GAME.records; record++) {
    const flats = {};
    for (let field = 0; field < GAME.flatsPerRecord; field++) {
      const text = `filler_value_${record}_${field}`;
      flats[`field${field}`] = [
        ['CName', text],
        ['TweakDBID', text],
        ['array:TweakDBID', [text, 'Items.Shared']],
        ['array:CName', ['Clothing', `tag_${record % 90_000}_${field % 10}`]],
        ['Int32', record % 100],
      ][field % 5];
    }
    yield { name: `Filler.record${record}`, type: record % 50 ? 'StatModifier' : 'Item', flats };
  }
}

/** A garment of the sample, for the mods to wear as their own. */
async function sampleGarment(files) {
  const game = await mountGame({ game: files });
  const item = (await game.listItems()).find(({ area }) => area === 'InnerChest');
  const { parts } = await game.plan({ wear: [item.record] });
  const { geometry, meshAppearance } = parts.find(({ layer }) => layer === 'garment');
  return {
    geometry,
    meshAppearance,
    bytes: await game.install.depot.find(depotHash(geometry)).read(),
  };
}

async function generate(files, scale, write) {
  for (const [path, bytes] of files) write(path, bytes);
  const database = writeTweakDb([...sampleRecords(), ...fillerRecords()]);
  for (const path of files.keys()) if (/tweakdb(_ep1)?\.bin$/.test(path)) write(path, database);
  for (let at = 0; at < GAME.archives; at++) {
    const entries = fillerEntries(GAME.entries / GAME.archives);
    write(`archive/pc/content/basegame_9_filler${at}.archive`, writeArchive(entries));
  }
  const realArchives = corpusFiles(/\.archive$/);
  for (const file of realArchives) write(`archive/pc/mod/${basename(file)}`, readFileSync(file));
  for (const file of corpusFiles(/archive-xl\/bundle\/.*\.xl$/)) {
    write(`red4ext/plugins/ArchiveXL/Bundle/${basename(file)}`, readFileSync(file));
  }

  const { bytes, geometry, meshAppearance } = await sampleGarment(files);
  // Only the worn items carry meshes of their own, to keep the install small on disk.
  const ownMesh = (item) => (WORN_ITEMS.includes(item) ? `garments\\${item}\\garment` : undefined);
  const meshOf = (item) => ({
    meshAppearance,
    geometry: ownMesh(item) ? `*${ownMesh(item)}_{body}.mesh` : geometry,
  });
  const [factories, tweakFiles] = [MODS.factories * scale, MODS.tweakFiles * scale];
  for (let mod = 0; mod < MODS.archives * scale - realArchives.length; mod++) {
    const items = [];
    for (let item = mod; mod < factories && item < tweakFiles; item += factories) items.push(item);
    const { resources = [], xl } = items.length > 0 ? clothingMod(mod, items, meshOf) : {};
    for (const item of items) {
      write(`r6/tweaks/modder${mod}/garment${item}.yaml`, tweakFile(item));
      if (ownMesh(item)) resources.push([`${ownMesh(item)}_base_body.mesh`, bytes]);
    }
    if (xl) write(`archive/pc/mod/mod${mod}.archive.xl`, xl);
    const filler = fillerEntries(Math.ceil(MODS.entries / MODS.archives) - resources.length);
    write(`archive/pc/mod/mod${mod}.archive`, writeArchive([...resources, ...filler]));
  }
}

/** The folder of a game with `scale` thousand mods. It is kept until its inputs change. */
export async function largeInstall(scale) {
  const files = await sampleFiles();
  const digest = createHash('sha256').update(String(corpusFiles(/\.archive$/).length));
  for (const bytes of files.values()) digest.update(bytes);
  for (const source of ['large-install.ts', 'clothing-mods.ts']) {
    digest.update(readFileSync(join(import.meta.dirname, source)));
  }
  const prefix = `v-large-install-${scale}-`;
  const folder = join(tmpdir(), prefix + digest.digest('hex').slice(0, 12));
  if (existsSync(folder)) return folder;

  for (const stale of readdirSync(tmpdir()).filter((name) => name.startsWith(prefix))) {
    rmSync(join(tmpdir(), stale), { recursive: true, force: true });
  }
  const unfinished = mkdtempSync(join(tmpdir(), prefix));
  await generate(files, scale, (path, content) => {
    mkdirSync(dirname(join(unfinished, path)), { recursive: true });
    writeFileSync(join(unfinished, path), content);
  });
  renameSync(unfinished, folder);
  return folder;
}
