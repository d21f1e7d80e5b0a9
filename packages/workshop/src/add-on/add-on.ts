import { depotHash } from '@v/formats';
import { crc32, encodeText, isHashPath } from '@v/formats/internal';
import { assertSound, writeArchive } from '@v/formats/write';
import { isLateTweakFile } from '@v/resolver/internal';
import type { AddOnLayout } from '../job.js';
import type { ModInput } from '../inputs/input.js';

/** What an add-on holds. */
export interface AddOn {
  /** What its name ends in, after the mod's. */
  readonly suffix: string;
  /** Game files by depot path. */
  readonly resources: ReadonlyMap<string, Uint8Array>;
  /** The text of its `.xl` file. */
  readonly xl?: string;
  /** The text of its TweakXL file. */
  readonly tweaks?: string;
}

const FOLDERS = {
  packed: { xl: 'archive/pc/mod', tweaks: 'r6/tweaks' },
  project: { xl: 'source/resources', tweaks: 'source/resources/r6/tweaks' },
};

/** Of two archives that hold a path, the one whose name sorts first wins, and `!` sorts early. */
function winningPrefix({ game }: ModInput, paths: readonly string[]): string {
  const rivals = paths.flatMap((path) => game.install.depot.findAll(depotHash(path)));
  const marks = rivals.map(({ container }) => /^!*/.exec(container.name)![0].length + 1);
  return rivals.length > 0 ? '!'.repeat(Math.max(3, ...marks)) : '';
}

/** WolvenKit packs a file that is named by a number under that hash. */
const projectPath = (path: string): string =>
  isHashPath(path) ? `${depotHash(path)}.mesh` : path.replaceAll('\\', '/');

/**
 * TweakXL reads names that start with `^` after the others, and those in the order of their paths.
 * Where the mod has such a file too, a folder that starts with `~` puts ours behind it.
 */
function winningTweakPath({ game, name: mod }: ModInput, name: string): string {
  const hasLateFile = game.install.tweakFiles.some(
    (one) => one.mod === mod && isLateTweakFile(one.file),
  );
  return `${hasLateFile ? `~${name}/` : ''}^${name}.yaml`;
}

/** In ASCII, as depot paths are. Other letters become a checksum, so that two mods' names stay apart. */
export function addOnName(mod: ModInput, suffix: string): string {
  const stem = mod.name
    .normalize()
    .replace(/\.(zip|7z|rar|archive)$/i, '')
    .replace(/^[!#_]+/, '')
    .replace(/\P{ASCII}+/gu, (letters) => crc32(encodeText(letters)).toString(16));
  return `${stem}_${suffix}`.replace(/[^\w-]+/g, '_');
}

/** The files of an add-on to `mod`, by relative path. Its archive is read back and verified. */
export function packAddOn(
  mod: ModInput,
  { suffix, resources, xl, tweaks }: AddOn,
  layout: AddOnLayout = 'packed',
): Map<string, Uint8Array> {
  const name = addOnName(mod, suffix);
  const archive = `${winningPrefix(mod, [...resources.keys()])}${name}.archive`;
  const files = new Map<string, Uint8Array>();
  if (layout === 'project') {
    for (const [path, bytes] of resources) files.set(`source/archive/${projectPath(path)}`, bytes);
  } else if (resources.size > 0) {
    const bytes = writeArchive(resources);
    assertSound(bytes, { file: archive, strict: true });
    files.set(`archive/pc/mod/${archive}`, bytes);
  }
  if (xl) files.set(`${FOLDERS[layout].xl}/${archive}.xl`, encodeText(xl));
  if (tweaks)
    files.set(`${FOLDERS[layout].tweaks}/${winningTweakPath(mod, name)}`, encodeText(tweaks));
  return files;
}
