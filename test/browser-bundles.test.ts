import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { listEntries } from '../scripts/workspace.js';

const entries = listEntries().filter(({ specifier }) => !specifier.includes('/node'));

test.each(entries)(
  '$specifier bundles for a browser with no settings',
  async ({ specifier, source }) => {
    const { warnings } = await build({
      entryPoints: [source],
      bundle: true,
      format: 'esm',
      conditions: ['@v/source'],
      // ooz-wasm's own script imports Node's `module`, though only when it runs in Node.
      external: specifier === '@v/formats/kraken' ? ['module'] : [],
      write: false,
      logLevel: 'silent',
    });
    expect(warnings).toEqual([]);
  },
);
