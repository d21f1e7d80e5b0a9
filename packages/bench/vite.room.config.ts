import { mergeConfig } from 'vite';
import { viteLicenses } from '../../scripts/licenses/license-texts.js';
import { benchVite } from './vite-settings.ts';

// Builds the fitting room as a page of its own, which `vbody view` serves from one flat folder.
export default mergeConfig(benchVite, {
  ...viteLicenses(),
  root: 'src/page',
  base: './',
  build: { outDir: '../../dist/room', assetsDir: '', emptyOutDir: true },
});
