import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const packages = join(import.meta.dirname, '../packages');
const entries = readdirSync(packages).flatMap((folder) => {
  const manifest = JSON.parse(readFileSync(join(packages, folder, 'package.json'), 'utf8'));
  return Object.entries(manifest.private ? {} : (manifest.exports ?? {}))
    .filter(([subpath]) => subpath !== './node')
    .map(([subpath, target]) => ({
      name: manifest.name + subpath.slice(1),
      source: join(packages, folder, target['@v/source']),
    }));
});

test.each(entries)('$name bundles for a browser with no settings', async ({ name, source }) => {
  const { warnings } = await build({
    entryPoints: [source],
    bundle: true,
    format: 'esm',
    conditions: ['@v/source'],
    // ooz-wasm's own script imports Node's `module`, though only when it runs in Node.
    external: name === '@v/formats/kraken' ? ['module'] : [],
    write: false,
    logLevel: 'silent',
  });
  expect(warnings).toEqual([]);
});
