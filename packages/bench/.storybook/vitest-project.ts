import { join } from 'node:path';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';

/** The Vite side of the test project that runs each story and its `play`. */
export const storiesProject = {
  root: join(import.meta.dirname, '..'),
  plugins: [storybookTest({ configDir: import.meta.dirname })],
};
