import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { hasBrowser, launchOptions } from './test-support/browser.js';
import { SlowFirst } from './test-support/slow-first.js';
import { fromSource } from './test-support/source-conditions.js';

// A timeout only ends a hang, so it leaves room for four jobs that share two cores.
const timeouts = { testTimeout: 180_000, hookTimeout: 300_000 };

/** A mock reaches only the modules that load after it. */
const MOCKING = 'packages/cli/test/output.test.ts';

export const node = {
  ...fromSource,
  test: {
    ...timeouts,
    name: 'node',
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['**/*.browser.test.ts', MOCKING],
    setupFiles: ['test-support/seed.ts'],
    // The files of a worker then share the modules and the sample.
    isolate: false,
  },
};

const mocking = {
  ...node,
  test: { ...node.test, name: 'mocking', include: [MOCKING], exclude: [], isolate: true },
};

const inChromium = (name, contextOptions) => ({
  ...timeouts,
  name,
  // The files then share their WebGL contexts, each of which takes seconds to compile its programs.
  isolate: false,
  browser: {
    enabled: true,
    // Set on the project instead, this would keep it from running beside the others.
    fileParallelism: false,
    headless: true,
    screenshotFailures: false,
    provider: playwright({ launchOptions, contextOptions }),
    // Storybook's own size. Any other would have each file's last story drawn again.
    viewport: { width: 1200, height: 900 },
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
  return [{ ...storiesProject, test: inChromium('stories', { deviceScaleFactor: 0.4 }) }];
}

export default defineConfig(async () => ({
  test: {
    // Vitest's default spares a core, which is half of a small CI machine.
    maxWorkers: '100%',
    globalSetup: ['test-support/announce-skips.ts', 'test-support/run-folder.ts'],
    sequence: { sequencer: SlowFirst },
    projects: [node, mocking, ...(hasBrowser ? [browser, ...(await stories())] : [])],
  },
}));
