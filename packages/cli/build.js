// Bundles vbody with everything it needs, so that it installs alone.
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { LICENSES_FILE, licenseTexts } from '../../scripts/licenses/license-texts.js';

const common = {
  bundle: true,
  format: 'esm',
  outdir: 'dist',
  entryNames: '[name]',
  conditions: ['@v/source'],
  minifySyntax: true,
  minifyWhitespace: true,
  metafile: true,
};

const BLOCK_CODEC = '@arkntools/unity-js-tools-wasm/index.browser.js';

/** Files that are read at run time, by their names in `dist`. */
const COPIED = {
  'block-codec.cjs': `../formats/node_modules/${BLOCK_CODEC}`,
  'ooz.txt': 'node_modules/ooz-wasm/build/ooz.js',
  'libarchive.wasm': 'node_modules/libarchive-wasm/dist/libarchive.wasm',
};

// `src/**/x.worker.ts` is started with `new Worker(new URL('x.worker.js', import.meta.url))`.
const workers = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => `src/${file}`);

rmSync('dist', { recursive: true, force: true });
const page = await build({
  ...common,
  entryPoints: ['src/browser/render-page.ts'],
  external: ['module'],
});
const program = await build({
  ...common,
  entryPoints: ['src/vbody.ts', ...workers],
  platform: 'node',
  target: 'node20.19',
  // Each `import()` becomes a file of its own, so a command loads only its own code.
  splitting: true,
  alias: {
    '@v/formats/kraken': './src/bundle/kraken.ts',
    [BLOCK_CODEC]: './src/bundle/block-codec.ts',
  },
  // The CommonJS libraries in the bundle require Node's modules, and look for files beside them.
  define: { __dirname: 'import.meta.dirname' },
  banner: {
    js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
  },
});

writeFileSync('dist/vbody.cjs', "#!/usr/bin/env node\nimport('./vbody.js');\n", { mode: 0o755 });
for (const [name, file] of Object.entries(COPIED)) cpSync(file, `dist/${name}`);
cpSync('../bench/dist/room', 'dist/room', { recursive: true });

const bundled = [page, program]
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap(({ inputs }) => Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0))
  // The rest are the empty modules that esbuild puts in place of Node's in a page.
  .filter((file) => !file.startsWith('(disabled):'));
writeFileSync(`dist/${LICENSES_FILE}`, licenseTexts([...bundled, ...Object.values(COPIED)]));
