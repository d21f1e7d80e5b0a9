import type { Preview } from '@storybook/html-vite';
import { addons } from 'storybook/preview-api';
import { sampleClient } from '../src/client/connect-worker.js';
import {
  chooseTheme,
  currentTheme,
  onThemeChange,
  preferredTheme,
  setTheme,
  type Theme,
} from '../src/ui/index.js';
import { THEME_CHANGED } from './theme-event.ts';
import './preview.css';

// The worker fetches the sample while Storybook is still starting.
sampleClient();

onThemeChange(
  () => addons.getChannel().emit(THEME_CHANGED, currentTheme()),
  new AbortController().signal,
);

let chosen: Theme | 'system' | undefined;

const preview: Preview = {
  globalTypes: {
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'contrast',
        items: [
          { value: 'system', title: 'System theme' },
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
        dynamicTitle: true,
      },
    },
  },
  initialGlobals: { theme: 'system' },
  decorators: [
    (story, { globals: { theme } }) => {
      // Only on a change, so that the room's own theme button is not overruled.
      if (chosen === undefined) setTheme(theme === 'system' ? preferredTheme() : theme);
      else if (theme !== chosen) chooseTheme(theme);
      chosen = theme;
      return story();
    },
  ],
  parameters: {
    layout: 'fullscreen',
    options: {
      storySort: {
        order: [
          'Fitting room',
          'Introduction',
          'Layering',
          'Morph rules',
          'Body',
          'Censorship',
          'Rig',
          'Materials',
          'Mods',
          'Making',
        ],
      },
    },
  },
};

export default preview;
