import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

// Each library builds what its package.json exports, so entry points are listed once.
const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, { '@v/source': string }>;
};
const sources = Object.values(manifest.exports).map((targets) => targets['@v/source']);

export default defineConfig({
  input: Object.fromEntries(sources.map((file) => [file.replace(/^\.\/src\/|\.ts$/g, ''), file])),
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  platform: 'neutral',
  transform: { target: 'es2023' },
  logLevel: 'warn',
  // A `const` stays one, so the engine can fold it into the hot loops.
  output: { dir: 'dist', cleanDir: true, topLevelVar: false },
});
