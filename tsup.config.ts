import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

// Each library builds what its package.json exports, so entry points are listed once.
const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, { '@v/source': string }>;
};

export default defineConfig({
  entry: Object.values(manifest.exports).map((targets) => targets['@v/source']),
  format: 'esm',
  target: 'es2023',
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});
