import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fnv1a64 } from '@v/formats/internal';
import { cachedFolder } from './install/folder-cache.js';
import type { SampleModName } from './install/names.js';
import { vbodyCacheDir } from './node/cache-dir.js';

export { SAMPLE_MODS } from './install/names.js';

const READ_ONLY = new Set(['EACCES', 'EPERM', 'EROFS', 'ENOENT', 'ENOTDIR']);

/** Changes with the generator, whose code lies beside this module whether built, bundled or not. */
function generatorKey(): string {
  const here = fileURLToPath(import.meta.url);
  const [folder, extension] = [dirname(here), extname(here)];
  const stamps = readdirSync(folder, { encoding: 'utf8', recursive: extension === '.ts' })
    .filter((name) => name.endsWith(extension))
    .map((name) => {
      const { size, mtimeMs } = statSync(join(folder, name));
      return `${name} ${size} ${mtimeMs}`;
    });
  return fnv1a64([folder, ...stamps.sort()].join('\n')).toString(36);
}

type Generate = () => Promise<Map<string, Uint8Array>>;

async function findOrMake(name: string, generate: Generate): Promise<string> {
  try {
    return await cachedFolder(join(vbodyCacheDir(), name), generatorKey(), generate);
  } catch (error) {
    if (!READ_ONLY.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
    // With no cache to write to, the folder lasts as long as the process.
    const temporary = mkdtempSync(join(tmpdir(), 'vbody-sample-'));
    process.once('exit', () => rmSync(temporary, { recursive: true, force: true }));
    return cachedFolder(temporary, name, generate);
  }
}

const made = new Map<string, Promise<string>>();

function folderOf(name: string, generate: Generate): Promise<string> {
  const folder =
    made.get(name) ??
    findOrMake(name, generate).catch((error: unknown) => {
      made.delete(name);
      throw error;
    });
  made.set(name, folder);
  return folder;
}

/**
 * The sample game's folder, in the user's cache folder. The first use generates it, as does one that
 * finds it damaged. That takes seconds, and `onGenerate` is called before it.
 */
export const sampleGameDir = (onGenerate?: () => void): Promise<string> =>
  folderOf('sample', async () => {
    onGenerate?.();
    return (await import('./install/sample-files.js')).sampleFiles();
  });

/** The folder of one of `SAMPLE_MODS`, cached as the game's is. It has the mod's name. */
export async function sampleModDir(name: SampleModName): Promise<string> {
  const parent = await folderOf(`sample-${name}`, async () => {
    const files = (await import('./mods/sample-mod.js')).sampleMod(name);
    return new Map(Array.from(files, ([path, bytes]) => [`${name}/${path}`, bytes]));
  });
  return join(parent, name);
}
