import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/html-vite';
import { mergeConfig } from 'vite';
import { viteLicenses } from '../../../scripts/licenses/license-texts.js';
import { benchVite } from '../vite-settings.ts';
import { sampleAssets } from './sample-assets.ts';

/** Storybook copies the code of its sidebar and toolbar into the build, past Vite. */
function managerFiles(): string[] {
  const folder = fileURLToPath(new URL('../node_modules/storybook/dist/manager/', import.meta.url));
  return readdirSync(folder).flatMap((name) => (name.endsWith('.js') ? folder + name : []));
}

const config: StorybookConfig = {
  framework: '@storybook/html-vite',
  stories: ['../stories/**/*.stories.ts'],
  staticDirs: [{ from: '../src/page/public', to: '/' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    actions: false,
    backgrounds: false,
    highlight: false,
    measure: false,
    outline: false,
    viewport: false,
    sidebarOnboardingChecklist: false,
  },
  viteFinal: (vite) =>
    mergeConfig(mergeConfig(vite, viteLicenses(managerFiles())), {
      ...benchVite,
      plugins: [sampleAssets],
    }),
};

export default config;
