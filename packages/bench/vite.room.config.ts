import { defineConfig } from 'vite';
import { viteLicenses } from '../../scripts/licenses/license-texts.js';
import { benchVite } from './vite-settings.ts';

const licenses = viteLicenses();

// Builds the fitting room as a page of its own, which `vbody view` serves from one flat folder.
export default defineConfig({
  ...benchVite,
  root: 'src/page',
  base: './',
  plugins: [licenses.record(), licenses.write],
  worker: { ...benchVite.worker, plugins: () => [licenses.record()] },
  build: { ...benchVite.build, outDir: '../../dist/room', assetsDir: '', emptyOutDir: true },
});
