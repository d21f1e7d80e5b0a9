import { fileURLToPath } from 'node:url';
import { fromSource } from '../../test-support/source-conditions.ts';

/** What the room's page, Storybook and the stories' tests all need of Vite. */
export const benchVite = {
  ...fromSource,
  resolve: {
    ...fromSource.resolve,
    alias: {
      '@v/formats/kraken': fileURLToPath(new URL('kraken-for-browsers.ts', import.meta.url)),
    },
  },
  worker: { format: 'es' as const },
  // The scan does not follow workers, and a dependency found late reloads the page.
  optimizeDeps: { entries: ['stories/**/*.stories.ts', '{src,stories}/**/*-worker.ts'] },
  build: { target: 'es2023', chunkSizeWarningLimit: 4000 },
};
