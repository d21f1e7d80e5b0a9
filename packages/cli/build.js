// Bundles the command line with everything it needs, so that it starts fast and installs alone.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const common = {
  bundle: true,
  format: 'esm',
  conditions: ['@v/source'],
  minifySyntax: true,
  minifyWhitespace: true,
};

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({
    ...common,
    entryPoints: ['src/vbody.ts'],
    outdir: 'dist',
    platform: 'node',
    target: 'node20.19',
    splitting: true,
    // Bundled CommonJS needs a `require` for Node's own modules.
    banner: {
      js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
    },
  }),
  build({
    ...common,
    entryPoints: ['src/browser/render-page.ts'],
    outdir: 'dist',
    external: ['module'],
  }),
]);
if (existsSync('../bench/dist/room'))
  cpSync('../bench/dist/room', 'dist/room', { recursive: true });
