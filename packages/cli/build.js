// Bundles each command with everything it needs, so that vbody starts fast and installs alone.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const common = {
  bundle: true,
  outdir: 'dist',
  conditions: ['@v/source'],
  minifySyntax: true,
  minifyWhitespace: true,
};
const forNode = {
  ...common,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
};

const commands = readdirSync('src/program')
  .flatMap((file) => [
    ...readFileSync(`src/program/${file}`, 'utf8').matchAll(/commands\/(\w+)\.js/g),
  ])
  .map(([, name]) => name);

const splitAtCommands = {
  name: 'split-at-commands',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\.\/commands\// }, ({ path }) => ({
      path: path.replace(/\.\/commands\/(\w+)\.js/, '/$1.cjs'),
      external: true,
    }));
    // Commander loads this slow module for subcommands that are programs, and vbody has none.
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'unused' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

rmSync('dist', { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ['src/browser/render-page.ts'],
  format: 'esm',
  external: ['module'],
});

const { metafile } = await build({
  ...forNode,
  entryPoints: [
    { in: 'src/vbody.ts', out: 'main' },
    ...commands.map((out) => ({ in: `src/commands/${out}.ts`, out })),
  ],
  plugins: [splitAtCommands],
  alias: { '@v/formats/kraken': './src/bundle/kraken.ts' },
  // A tagged template would keep its characters unescaped, and the launcher reads ASCII.
  supported: { 'dynamic-import': false, 'template-literal': false },
  define: { 'import.meta.url': 'bundleUrl' },
  // The launcher evaluates each file to this function, and calls it.
  banner: {
    js: "(function (module, require, __filename) { 'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;",
  },
  footer: { js: '})' },
  metafile: true,
});

const hash = createHash('sha256');
for (const file of Object.keys(metafile.outputs).sort()) {
  const code = readFileSync(file);
  if (code.some((byte) => byte > 127)) throw new Error(`${file} is not ASCII`);
  hash.update(code);
}
await build({
  ...forNode,
  entryPoints: [{ in: 'src/bundle/launcher.ts', out: 'vbody' }],
  define: { BUILD_HASH: JSON.stringify(hash.digest('hex').slice(0, 16)) },
});

const [, wasm] = /base64,(AGFz[^"]+)"/.exec(
  readFileSync('node_modules/ooz-wasm/build/ooz.js', 'utf8'),
);
writeFileSync('dist/ooz.wasm', Buffer.from(wasm, 'base64'));
cpSync('../bench/dist/room', 'dist/room', { recursive: true });
