import { defineConfig } from 'vite';
import { benchVite } from './vite-settings.ts';

// Builds the fitting room as a page of its own, which `vbody view` serves from one flat folder.
export default defineConfig({
  ...benchVite,
  root: 'src/page',
  base: './',
  build: { ...benchVite.build, outDir: '../../dist/room', assetsDir: '', emptyOutDir: true },
});
