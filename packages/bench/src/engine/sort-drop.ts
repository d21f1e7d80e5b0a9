import { memoryFile, memoryFolder } from '@v/resolver';
import { fileName } from '../ui/wording.js';
import type { DroppedFile } from './api.js';
import type { Dropped } from './sources.js';

const GAME_ARCHIVE = /^archive\/pc\/content\/[^/]+\.archive$/i;
const MOD_FILE = /\.(archive|xl|ya?ml|tweak)$/i;
const PROJECT_FILE = /\.cpmodproj$|(^|\/)source\/archive\//i;
const PACKED_FILE = /\.(zip|7z|rar)$/i;
const SAVE_FILE = /\.dat$/i;
const MESH_FILE = /\.(mesh|morphtarget|glb)$/i;

const EXPECTED =
  'expected a mod folder, a .zip, .7z, .rar or .archive, a sav.dat, or .mesh, .morphtarget and .glb files';

const matching = (files: readonly DroppedFile[], pattern: RegExp): DroppedFile[] =>
  files.filter(([path]) => pattern.test(path));

function asFile(kind: 'save' | 'loose', [path, content]: DroppedFile): Dropped {
  const name = fileName(path);
  return { kind, name, file: memoryFile(name, content) };
}

function sortFolder(name: string, files: readonly DroppedFile[]): Dropped[] {
  const has = (pattern: RegExp): boolean => files.some(([path]) => pattern.test(path));
  if (has(GAME_ARCHIVE)) return [{ kind: 'game', name, folder: memoryFolder(name, files) }];
  if (has(MOD_FILE) || has(PROJECT_FILE)) {
    // Every project's build is called `packed`, so its archive says better whose it is.
    const [archive] = /^packed$/i.test(name) ? matching(files, /\.archive$/i) : [];
    const mod = archive ? fileName(archive[0]).replace(/\.archive$/i, '') : name;
    return [{ kind: 'mod', name: mod, entry: memoryFolder(mod, files) }];
  }
  const [save] = matching(files, /^sav\.dat$/i);
  if (save) return [{ ...asFile('save', save), name }];
  return matching(files, MESH_FILE).map((file) => asFile('loose', file));
}

/** Works out what each dropped file and folder is. */
export function sortDrop(files: readonly DroppedFile[]): { found: Dropped[]; refused: string[] } {
  const folders = new Map<string, DroppedFile[]>();
  const single: DroppedFile[] = [];
  for (const [path, content] of files) {
    const [top, ...rest] = path.split('/');
    if (rest.length === 0) single.push([top, content]);
    else if (folders.has(top)) folders.get(top)!.push([rest.join('/'), content]);
    else folders.set(top, [[rest.join('/'), content]]);
  }

  const found: Dropped[] = [];
  const refused: string[] = [];
  // A mod's `archive` and `r6` folders, or an archive with its control files, are one mod.
  const pieces = matching(single, MOD_FILE);
  for (const [name, inside] of folders) {
    if (/^(archive|r6|red4ext)$/i.test(name)) {
      for (const [path, content] of inside) pieces.push([`${name}/${path}`, content]);
      continue;
    }
    const sorted = sortFolder(name, inside);
    if (sorted.length === 0) refused.push(`${name}: ${EXPECTED}`);
    found.push(...sorted);
  }
  if (pieces.length > 0) {
    const [path] = matching(pieces, /\.archive$/i)[0] ?? pieces[0];
    const name = fileName(path);
    found.push({ kind: 'mod', name, entry: memoryFolder(name, pieces) });
  }
  for (const file of single) {
    const [name, content] = file;
    if (PACKED_FILE.test(name)) found.push({ kind: 'mod', name, entry: memoryFile(name, content) });
    else if (SAVE_FILE.test(name)) found.push(asFile('save', file));
    else if (MESH_FILE.test(name)) found.push(asFile('loose', file));
    else if (!MOD_FILE.test(name)) refused.push(`${name}: ${EXPECTED}`);
  }
  return { found, refused };
}
