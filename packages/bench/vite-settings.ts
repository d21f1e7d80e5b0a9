import { fromSource } from '../../test-support/source-conditions.ts';

/** What the room's page, Storybook and the stories' tests all need of Vite. */
export const benchVite = {
  ...fromSource,
  worker: { format: 'es' as const },
  build: { target: 'es2023', chunkSizeWarningLimit: 4000 },
};
