import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '@v/test-support/temp';
import { licenseTexts } from '../scripts/licenses/license-texts.js';

function textsOf(name, version, files) {
  const manifest = JSON.stringify({ name, version, license: 'MIT' });
  const folder = tempFolder({ 'package.json': manifest, 'esm/package.json': '{}', ...files });
  return licenseTexts([join(folder, 'esm/index.js')]);
}

test("a bundled file brings its package's licence", () => {
  const page = textsOf('lib', '1.0.0', { 'esm/index.js': '', 'LICENSE.md': 'Do as you like.' });
  expect(page).toMatch(/^lib@1\.0\.0 \(MIT\)\n=+\n\nDo as you like\.$/m);
});

test('a package with no licence text stops the build', () => {
  expect(() => textsOf('lib', '1.0.0', { 'esm/index.js': '' })).toThrow('lib has no licence text');
});

test('WebAssembly brings the licences of its contents, which must be known for its version', () => {
  const files = { 'esm/index.js': 'atob("AGFzbQEAAAA=")', LICENSE: 'GPL' };
  expect(textsOf('ooz-wasm', '2.0.0', files)).toContain('Emscripten authors');
  expect(() => textsOf('ooz-wasm', '3.0.0', files)).toThrow('ooz-wasm@3.0.0 holds WebAssembly');
});
