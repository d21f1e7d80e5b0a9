import { compareText } from '@v/body-plan/internal';
import { readModlist } from '@v/formats';
import { MAX_YAML_BYTES } from '@v/formats/internal';
import type { ContainerGroup } from '../depot/depot.js';
import { GAME_PATHS } from './game-folder.js';
import type { LayeredFile, LayeredFolder, Owner } from './layered-folder.js';
import type { MountContext } from './mount-context.js';

const BASE_ARCHIVE_ORDER = ['memoryresident', 'ep1', 'basegame', 'audio', 'lang'];

export interface GroupedFile extends LayeredFile {
  readonly group: ContainerGroup;
}

const isArchive = (file: LayeredFile): boolean => /\.archive$/i.test(file.path);
const byName = (a: LayeredFile, b: LayeredFile): number =>
  compareText(a.source.name, b.source.name);

/** Sorts, stably, what the caller named after all else, in the caller's order. */
export const givenLast = (a: Owner, b: Owner): number => (a.given ?? -1) - (b.given ?? -1);

async function archivesIn(root: LayeredFolder, path: string): Promise<LayeredFile[]> {
  return ((await (await root.folder(path))?.files()) ?? []).filter(isArchive).sort(byName);
}

export async function filesBelow(root: LayeredFolder, path: string): Promise<LayeredFile[]> {
  return (await (await root.folder(path))?.walk()) ?? [];
}

async function baseArchives(root: LayeredFolder, path: string): Promise<LayeredFile[]> {
  const rank = ({ source }: LayeredFile): number => {
    const found = BASE_ARCHIVE_ORDER.findIndex((prefix) => source.name.startsWith(prefix));
    return found === -1 ? BASE_ARCHIVE_ORDER.length : found;
  };
  return (await archivesIn(root, path)).sort((a, b) => rank(a) - rank(b));
}

/** `archive/pc/mod`: as `modlist.txt` lists them, then the rest by name. */
async function modArchives(root: LayeredFolder, context: MountContext): Promise<LayeredFile[]> {
  const archives = await archivesIn(root, GAME_PATHS.mod);
  const list = (await root.file(GAME_PATHS.modlist))?.source;
  const names = list && (await context.parse(list, 'modlist-invalid', MAX_YAML_BYTES, readModlist));
  if (!names) return archives;
  const rows = new Map(names.map((name, row) => [name.toUpperCase(), row]));
  const rowOf = (file: LayeredFile): number =>
    rows.get(file.source.name.toUpperCase()) ?? rows.size;
  const unlisted = archives.filter((file) => rowOf(file) === rows.size && file.given === undefined);
  if (unlisted.length > 0) {
    const some = unlisted.slice(0, 3).map((file) => file.source.name);
    const message = `It leaves out ${unlisted.length} of the archives, such as ${some.join(', ')}. They are mounted after the listed ones.`;
    context.notes.push({ code: 'modlist-incomplete', file: list.location, message });
  }
  return archives.sort((a, b) => rowOf(a) - rowOf(b));
}

/** Every archive that the game would mount, the winner first. */
export async function orderArchives(
  root: LayeredFolder,
  redMods: readonly LayeredFolder[],
  context: MountContext,
): Promise<GroupedFile[]> {
  const groups: [ContainerGroup, LayeredFile[]][] = [['mod', await modArchives(root, context)]];
  for (const redMod of redMods) {
    const archives = await archivesIn(redMod, 'archives');
    groups.push(['redmod', archives.map((file) => ({ ...file, mod: file.mod ?? redMod.name }))]);
  }
  groups.push(
    ['bundle', await archivesIn(root, GAME_PATHS.bundle)],
    ['ep1', await baseArchives(root, GAME_PATHS.ep1)],
    ['content', await baseArchives(root, GAME_PATHS.content)],
  );
  const ordered = groups.flatMap(([group, files]) =>
    files.map((file): GroupedFile => ({
      ...file,
      group: file.given === undefined ? group : 'given',
    })),
  );

  const mounted = new Set(ordered.map((file) => file.source));
  for (const file of await filesBelow(root, 'archive')) {
    if (!isArchive(file) || mounted.has(file.source)) continue;
    const message = `The game loads a mod's archive only from the top of ${GAME_PATHS.mod}.`;
    context.notes.push({ code: 'archive-unmounted', file: file.source.location, message });
  }
  return ordered.sort((a, b) => givenLast(b, a));
}

/** The files that a framework picks by an extension whose letter case matters. */
function withExtension(
  files: LayeredFile[],
  pattern: RegExp,
  context: MountContext,
): LayeredFile[] {
  const anyCase = new RegExp(pattern, 'i');
  return files.filter(({ path, source, mod }) => {
    if (pattern.test(path)) return true;
    if (anyCase.test(path)) {
      const message = 'Skipped, as in the game: its extension must be in lower case.';
      const file = source.location;
      const belongs = /\.xl$/i.test(path) ? GAME_PATHS.mod : GAME_PATHS.tweaks;
      context.notes.push({
        code: 'file-misplaced',
        file,
        mod,
        message,
        cause: 'extension',
        belongs,
      });
    }
    return false;
  });
}

/** ArchiveXL reads the groups from the weakest to the strongest, since a later file wins. */
export async function orderXlFiles(
  root: LayeredFolder,
  redMods: readonly LayeredFolder[],
  context: MountContext,
): Promise<LayeredFile[]> {
  const groups = [await filesBelow(root, GAME_PATHS.bundle)];
  for (const redMod of redMods.toReversed()) groups.push(await filesBelow(redMod, 'archives'));
  groups.push(await filesBelow(root, GAME_PATHS.mod));
  return withExtension(groups.flat(), /\.xl$/, context).sort(givenLast);
}

/** A `^` before its name asks TweakXL to read a file after the others, so as to override them. */
export const isLateTweakFile = (path: string): boolean => /(?:^|[\\/])\^[^\\/]*$/.test(path);

/** TweakXL reads names that open with `_`, `#`, `$` or `!` first, and those with `^` last. */
export async function orderTweakFiles(
  root: LayeredFolder,
  context: MountContext,
): Promise<LayeredFile[]> {
  const pass = ({ source: { name } }: LayeredFile): number =>
    '_#$!'.includes(name[0]) ? 0 : isLateTweakFile(name) ? 2 : 1;
  const files = withExtension(
    await filesBelow(root, GAME_PATHS.tweaks),
    /\.(ya?ml|tweak)$/,
    context,
  );
  return files.sort((a, b) => pass(a) - pass(b));
}
