import type { StorybookConfig } from '@storybook/html-vite';
import { mergeConfig } from 'vite';
import { benchVite } from '../vite-settings.ts';
import { sampleAssets } from './sample-assets.ts';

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
  viteFinal: (vite) => mergeConfig(vite, { ...benchVite, plugins: [sampleAssets] }),
};

export default config;
