import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { hasBrowser, launchOptions } from './test-support/browser.js';
import { fromSource } from './test-support/source-conditions.js';

// A timeout only ends a hang. These are over ten times what the slowest tests take on idle cores.
const timeouts = (seconds) => ({ testTimeout: seconds * 1000, hookTimeout: seconds * 2000 });

export const node = {
  ...fromSource,
  test: {
    ...timeouts(90),
    name: 'node',
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['**/*.browser.test.ts'],
    setupFiles: ['test-support/seed.ts'],
  },
};

const inChromium = (name) => ({
  ...timeouts(150),
  name,
  fileParallelism: false,
  browser: {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    provider: playwright({ launchOptions }),
    instances: [{ browser: 'chromium' }],
  },
});

const browser = {
  ...fromSource,
  test: { ...inChromium('browser'), include: ['packages/*/test/**/*.browser.test.ts'] },
};

/** Every story is a test. Storybook is slow to load, so a run of another project goes without. */
async function stories() {
  const args = process.argv.join(' ');
  if (args.includes('--project') && !args.includes('stories')) return [];
  const { storiesProject } = await import('./packages/bench/.storybook/vitest-project.js');
  // Without isolation the stories share one worker, one sample and one WebGL context.
  return [{ ...storiesProject, test: { ...inChromium('stories'), isolate: false } }];
}

export default defineConfig(async () => ({
  test: {
    globalSetup: ['test-support/announce-skips.ts', 'test-support/run-folder.ts'],
    projects: hasBrowser ? [node, browser, ...(await stories())] : [node],
  },
}));
