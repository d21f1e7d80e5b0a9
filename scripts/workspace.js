import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const root = join(import.meta.dirname, '..');

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const listPackages = (from = root) =>
  readdirSync(join(from, 'packages')).map((name) => {
    const folder = join(from, 'packages', name);
    return { name, folder, manifest: readManifest(folder) };
  });

export const listPublished = (from = root) =>
  listPackages(from).filter(({ manifest }) => !manifest.private);

/** The libraries' entry points. An internal one serves the sibling packages, and promises nothing. */
export const listEntries = () =>
  listPublished().flatMap(({ folder, manifest }) =>
    Object.entries(manifest.exports ?? {}).map(([subpath, targets]) => ({
      specifier: manifest.name + subpath.slice(1),
      owner: manifest.name,
      folder,
      source: join(folder, targets['@v/source']),
      types: join(folder, targets.types),
      isInternal: subpath.endsWith('/internal'),
    })),
  );

/** The TypeScript and JavaScript files at any depth of a folder, which need not exist. */
export const listSources = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((file) => /\.[jt]s$/.test(file) && !file.includes('node_modules'))
    .map((file) => join(folder, file));

/** `@v/formats` of `@v/formats/glb`. */
export const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

/** Runs a command through the shell, which Windows needs for npm, and returns what it printed. */
export async function run(command, options = {}) {
  try {
    return (await promisify(exec)(command, { cwd: root, maxBuffer: 2 ** 28, ...options })).stdout;
  } catch ({ stdout, stderr }) {
    throw new Error(`Failed: ${command}\n${stdout ?? ''}${stderr ?? ''}`);
  }
}
