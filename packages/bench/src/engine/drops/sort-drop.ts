import { memoryFile, memoryFolder } from '@v/resolver';
import { fileName } from '../../ui/wording.js';
import type { DroppedFile } from '../api.js';
import type { Dropped } from './dropped.js';

const GAME_ARCHIVE = /^archive\/pc\/content\/[^/]+\.archive$/i;
const ARCHIVE = /\.archive$/i;
const MOD_FILE = /\.(archive|xl|ya?ml|tweak)$/i;
const PROJECT_FILE = /\.cpmodproj$|(^|\/)source\/(archive|resources)\//i;
const PACKED_FILE = /\.(zip|7z|rar)$/i;
const SAVE_FILE = /\.dat$/i;
const MESH_FILE = /\.(mesh|morphtarget|glb)$/i;
const TAGS_FILE = /^tags\.json$/i;

const EXPECTED =
  'expected a mod folder, a .zip, .7z, .rar or .archive, a sav.dat, or .mesh, .morphtarget and .glb files';

export interface Sorted {
  readonly found: Dropped[];
  readonly refused: string[];
  readonly remarks: string[];
}

const matching = (files: readonly DroppedFile[], pattern: RegExp): DroppedFile[] =>
  files.filter(([path]) => pattern.test(path));

/** A loose file's name is its layer's, so a second of one name gets a number. */
function addLoose([path, content]: DroppedFile, { found, remarks }: Sorted): void {
  const isTaken = (name: string): boolean =>
    found.some((thing) => thing.name.toLowerCase() === name.toLowerCase());
  const own = fileName(path);
  let name = own;
  for (let copy = 2; isTaken(name); copy++) name = own.replace(/(?=\.\w+$)/, ` (${copy})`);
  if (name !== own) remarks.push(`Two files are named ${own}, so ${path} is listed as ${name}.`);
  found.push({ kind: 'loose', name, file: memoryFile(name, content, path) });
}

function sortFile(file: DroppedFile, sorted: Sorted): void {
  const [name, content] = file;
  if (PACKED_FILE.test(name)) {
    sorted.found.push({ kind: 'mod', name, entry: memoryFile(name, content) });
  } else if (SAVE_FILE.test(name)) {
    sorted.found.push({ kind: 'save', name, file: memoryFile(name, content) });
  } else if (MESH_FILE.test(name) || TAGS_FILE.test(name)) addLoose(file, sorted);
  else if (!MOD_FILE.test(name)) sorted.refused.push(`${name}: ${EXPECTED}`);
}

function sortFolder(name: string, files: readonly DroppedFile[], sorted: Sorted): void {
  const { found, refused, remarks } = sorted;
  const [meshes, modFiles] = [matching(files, MESH_FILE), matching(files, MOD_FILE)];
  const [[archive], [save]] = [matching(files, ARCHIVE), matching(files, /^sav\.dat$/i)];
  const isProject = files.some(([path]) => PROJECT_FILE.test(`${name}/${path}`));
  if (files.some(([path]) => GAME_ARCHIVE.test(path))) {
    found.push({ kind: 'game', name, folder: memoryFolder(name, files) });
  } else if (archive || isProject || (modFiles.length > 0 && meshes.length === 0)) {
    // Every project's build is called `packed`, so its archive says better whose it is.
    const mod =
      archive && /^packed$/i.test(name) ? fileName(archive[0]).replace(ARCHIVE, '') : name;
    found.push({ kind: 'mod', name: mod, entry: memoryFolder(mod, files) });
  } else if (save) {
    found.push({ kind: 'save', name, file: memoryFile('sav.dat', save[1]) });
  } else if (meshes.length > 0) {
    for (const [path, content] of [...meshes, ...matching(files, TAGS_FILE)]) {
      addLoose([`${name}/${path}`, content], sorted);
    }
    for (const [path] of modFiles) {
      remarks.push(`${name}/${path} is left out: its folder holds loose meshes, and is no mod.`);
    }
  } else refused.push(`${name}: ${files.length > 0 ? EXPECTED : 'the folder is empty'}`);
}

/** Works out what each dropped file and folder is. A path that ends in `/` is an empty folder. */
export function sortDrop(files: readonly DroppedFile[]): Sorted {
  const folders = new Map<string, DroppedFile[]>();
  const single: DroppedFile[] = [];
  for (const [path, content] of files) {
    const [top, ...rest] = path.split('/');
    if (rest.length === 0) single.push([top, content]);
    else if (!folders.has(top)) folders.set(top, []);
    if (rest.at(-1)) folders.get(top)!.push([rest.join('/'), content]);
  }

  const sorted: Sorted = { found: [], refused: [], remarks: [] };
  // A mod's `archive` and `r6` folders, or an archive with its control files, are one mod.
  const pieces = matching(single, MOD_FILE);
  for (const [name, inside] of folders) {
    if (/^(archive|r6|red4ext)$/i.test(name) && matching(inside, MOD_FILE).length > 0) {
      for (const [path, content] of inside) pieces.push([`${name}/${path}`, content]);
    } else sortFolder(name, inside, sorted);
  }
  if (pieces.length > 0) {
    const [path] = matching(pieces, ARCHIVE)[0] ?? pieces[0];
    const name = fileName(path);
    sorted.found.push({ kind: 'mod', name, entry: memoryFolder(name, pieces) });
  }
  for (const file of single) sortFile(file, sorted);
  if (files.length === 0) sorted.refused.push(`There is no file in that: ${EXPECTED}`);
  return sorted;
}
