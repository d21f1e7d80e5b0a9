import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Plugin, runnerImport } from 'vite';
import { fromSource } from '../../../test-support/source-conditions.ts';
import type { SampleIndex } from '../src/engine/sample-index.ts';

/** Makes the sample while the static bench is built, so that a visitor downloads only what V wears. */
export const sampleAssets: Plugin = {
  name: 'v-sample-assets',
  apply: 'build',
  async generateBundle() {
    const { module } = await runnerImport<typeof import('@v/sample')>('@v/sample', {
      root: join(import.meta.dirname, '..'),
      environments: { inline: { resolve: { ...fromSource.ssr.resolve, noExternal: [/^@v\//] } } },
    });
    const emit = (name: string, source: string | Uint8Array): string =>
      this.emitFile({ type: 'asset', fileName: `sample/${name}`, source });
    const store = (path: string, bytes: Uint8Array): SampleIndex['game'][number] => {
      // Named by content, so that no cache serves an older build's file.
      const asset = `${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.bin`;
      emit(asset, gzipSync(bytes));
      return [path, { asset, size: bytes.length }];
    };
    const { game, resources } = module.sampleInstall();
    const index: SampleIndex = {
      game: Array.from(game, ([path, bytes]) => store(path, bytes)),
      resources: Array.from(resources, ([path, make]) => store(path, make())),
    };
    emit('index.json', JSON.stringify(index));
  },
};
