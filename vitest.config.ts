import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { hasBrowser, launchOptions } from './test-support/browser.js';
import { fromSource } from './test-support/source-conditions.js';

const timeouts = { testTimeout: 180_000, hookTimeout: 180_000 };

const node = {
  ...fromSource,
  test: {
    ...timeouts,
    name: 'node',
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['**/*.browser.test.ts'],
    setupFiles: ['test-support/seed.ts'],
  },
};

const browser = {
  ...fromSource,
  test: {
    ...timeouts,
    name: 'browser',
    include: ['packages/*/test/**/*.browser.test.ts'],
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions }),
      instances: [{ browser: 'chromium' }],
    },
  },
};

export default defineConfig({
  test: {
    globalSetup: ['test-support/announce-skips.ts'],
    projects: hasBrowser ? [node, browser] : [node],
  },
});
