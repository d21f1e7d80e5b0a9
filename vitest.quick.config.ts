// For daily work: the libraries' tests, from source, with no build, browser or corpus.
import { defineConfig } from 'vitest/config';
import { node } from './vitest.config.js';

export default defineConfig({
  ...node,
  test: {
    ...node.test,
    include: ['packages/*/test/**/*.test.ts', 'test/{codes,exports,readmes}.test.ts'],
    exclude: [...node.test.exclude, 'packages/{bench,cli}/**'],
    globalSetup: ['test-support/run-folder.ts'],
    // A folder with no corpus in it.
    env: { V_TEST_DATA: import.meta.dirname },
    testTimeout: 30_000,
    maxWorkers: '100%',
  },
});
