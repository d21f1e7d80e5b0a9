import { join } from 'node:path';
import { type Plugin, runnerImport } from 'vite';
import { fromSource } from '../../../test-support/source-conditions.ts';

/** Makes the sample while the static bench is built, so that a visitor only downloads it. */
export const sampleAssets: Plugin = {
  name: 'v-sample-assets',
  apply: 'build',
  async generateBundle() {
    // Through Vite, which can import the packages from their sources.
    const { module } = await runnerImport<typeof import('./pack-sample.ts')>(
      join(import.meta.dirname, 'pack-sample.ts'),
      {
        environments: { inline: { resolve: { ...fromSource.ssr.resolve, noExternal: [/^@v\//] } } },
      },
    );
    for (const [name, source] of await module.packSample()) {
      this.emitFile({ type: 'asset', fileName: `sample/${name}`, source });
    }
  },
};
