import {
  readInheritanceMap,
  readTweakDb,
  readTweakFile,
  readTweakNames,
  readTweakSource,
  type TweakDb,
  type TweakFile,
} from '@v/formats';
import { GAME_PATHS } from '../sources/game-folder.js';
import type { ControlFile } from '../sources/install.js';
import type { LayeredFile, LayeredFolder } from '../sources/layered-folder.js';
import { filesBelow, givenLast } from '../sources/load-order.js';
import type { MountContext } from '../sources/mount-context.js';
import { Changeset, type TweakSource } from './changeset.js';
import { parseControlFile } from './control-file.js';
import { createTweaks } from './create-tweaks.js';
import { Drops } from './drops.js';
import { addRedModFiles } from './redmod.js';
import { TweakXl } from './tweak-xl.js';
import type { Tweaks } from './tweaks.js';

/** The game's takes about 50 MB. */
const MAX_DATABASE_BYTES = 512 * 2 ** 20;

export interface TweakInputs {
  readonly root: LayeredFolder;
  /** What TweakXL would read, in its order. */
  readonly files: readonly LayeredFile[];
  readonly redMods: readonly LayeredFolder[];
  readonly ep1: boolean;
}

export interface MountedTweaks {
  readonly tweaks: Tweaks;
  readonly tweakFiles: readonly ControlFile[];
  /** The location of the compiled database. */
  readonly tweakDb?: string;
}

/** The first database that reads: REDmod's before the game's, Phantom Liberty's before the base. */
async function openDatabase(
  { root, redMods, ep1 }: TweakInputs,
  context: MountContext,
): Promise<{ database?: TweakDb; file?: string; deployed?: boolean }> {
  const names = ep1 ? ['tweakdb_ep1.bin', 'tweakdb.bin'] : ['tweakdb.bin', 'tweakdb_ep1.bin'];
  const anyDeployed = redMods.some((redMod) => redMod.layers.at(-1)?.owner.given === undefined);
  for (const folder of anyDeployed
    ? [GAME_PATHS.redModCache, GAME_PATHS.cache]
    : [GAME_PATHS.cache]) {
    for (const name of names) {
      const source = (await root.file(`${folder}/${name}`))?.source;
      const database =
        source && (await context.parse(source, 'tweakdb-invalid', MAX_DATABASE_BYTES, readTweakDb));
      if (database)
        return { database, file: source.location, deployed: folder !== GAME_PATHS.cache };
    }
  }
  return {};
}

async function readNames(root: LayeredFolder, context: MountContext): Promise<string[]> {
  const lists = [];
  for (const path of [...GAME_PATHS.tweakNames, GAME_PATHS.redModTweakNames]) {
    const source = (await root.file(path))?.source;
    lists.push(
      source &&
        (await context.parse(source, 'tweak-names-invalid', MAX_DATABASE_BYTES, readTweakNames)),
    );
  }
  return lists.flatMap((names) => names ?? []);
}

const isSource = (file: LayeredFile): boolean => file.path.endsWith('.tweak');

interface ReadFile {
  readonly source: TweakSource;
  readonly parsed: TweakFile;
}

async function readFile(file: LayeredFile, context: MountContext): Promise<ReadFile | undefined> {
  const source = { file: file.source.location, mod: file.mod, given: file.given };
  if (!isSource(file)) {
    const parsed = await parseControlFile(context, file.source, readTweakFile);
    return parsed && { source, parsed };
  }
  const parsed = await parseControlFile(context, file.source, readTweakSource);
  return parsed && { source: { ...source, packages: [parsed.package, ...parsed.usings] }, parsed };
}

/** The sources that the database does not hold yet, the winner first. */
async function listRedModFiles(
  { redMods, ep1 }: TweakInputs,
  deployed = false,
): Promise<LayeredFile[]> {
  const lists = await Promise.all(redMods.map((redMod) => filesBelow(redMod, 'tweaks')));
  return lists
    .flat()
    .filter((file) => isSource(file) && (!deployed || file.given !== undefined))
    .filter((file) => ep1 || !/(?:^|\/)tweaks\/ep1\//i.test(file.path))
    .sort((a, b) => givenLast(b, a));
}

export async function mountTweaks(
  inputs: TweakInputs,
  context: MountContext,
): Promise<MountedTweaks> {
  const { root, ep1 } = inputs;
  const { notes } = context;
  const { database, file: tweakDb, deployed } = await openDatabase(inputs, context);

  const changes = new Changeset(database, ep1);
  const drops = new Drops(notes);
  const read = (files: readonly LayeredFile[]): Promise<ReadFile[]> =>
    context.each('tweaks', files, (file) => readFile(file, context));
  // REDmod compiles the database that TweakXL then edits.
  const redModFiles = await read(await listRedModFiles(inputs, deployed));
  addRedModFiles(changes, drops, redModFiles);
  const tweakXlFiles = await read(inputs.files);
  const tweakXl = new TweakXl(changes, drops);
  for (const { source, parsed } of tweakXlFiles) tweakXl.addFile(source, parsed);
  tweakXl.finish();
  const tweakFiles = [...redModFiles, ...tweakXlFiles].map(({ source: { file, mod }, parsed }) => ({
    file,
    mod,
    yaml: () => parsed.yaml,
  }));

  // Only an edit to a compiled record can reach compiled descendants.
  const edited = [...changes.writes].find(
    ([id]) => !changes.declarations.has(id) && changes.has(id),
  );
  const map = edited && (await root.file(GAME_PATHS.inheritanceMap))?.source;
  const compiledBases =
    map && (await context.parse(map, 'tweakdb-invalid', MAX_DATABASE_BYTES, readInheritanceMap));
  if (edited && !map) {
    const [{ source, entry }] = edited[1];
    const message = `Edits to the game's records do not reach their descendants, for want of ${GAME_PATHS.inheritanceMap}.`;
    notes.push({ code: 'inheritance-map-missing', file: source.file, line: entry.line, message });
  }

  const tweaks = createTweaks(changes, {
    dropped: drops.records,
    compiledBases,
    readNames: () => readNames(root, context),
  });
  return { tweaks, tweakFiles, tweakDb };
}
