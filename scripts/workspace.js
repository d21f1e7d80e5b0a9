import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const listPackages = (from = root) =>
  readdirSync(join(from, 'packages')).map((name) => {
    const folder = join(from, 'packages', name);
    return { name, folder, manifest: readManifest(folder) };
  });

/** Runs a command through the shell, which Windows needs for npm, and returns what it printed. */
export function run(command, options = {}) {
  try {
    return execSync(command, {
      cwd: root,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
      ...options,
    });
  } catch (error) {
    console.error(`Failed: ${command}\n${error.stdout ?? ''}${error.stderr ?? ''}`);
    process.exit(1);
  }
}
