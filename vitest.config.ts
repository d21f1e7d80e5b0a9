import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { hasBrowser, launchOptions } from './test-support/browser.js';
import { fromSource } from './test-support/source-conditions.js';

// A timeout only ends a hang, so it leaves room for four jobs that share two cores.
const timeouts = { testTimeout: 180_000, hookTimeout: 300_000 };

export const node = {
  ...fromSource,
  test: {
    ...timeouts,
    name: 'node',
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['**/*.browser.test.ts'],
    setupFiles: ['test-support/seed.ts'],
  },
};

const inChromium = (name) => ({
  ...timeouts,
  name,
  browser: {
    enabled: true,
    // Set on the project instead, this would keep it from running beside the others.
    fileParallelism: false,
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
    // Vitest's default spares a core, which is half of a small CI machine.
    maxWorkers: '100%',
    globalSetup: ['test-support/announce-skips.ts', 'test-support/run-folder.ts'],
    projects: hasBrowser ? [node, browser, ...(await stories())] : [node],
  },
}));
