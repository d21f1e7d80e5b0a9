// A package's README is read in its tarball and on a registry, away from the repository.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codeBlocks, installedBy, linkedFiles } from '@v/test-support/pages';
import { listPublished, packageOf, root } from '../scripts/workspace.js';

/** What an import needs beside its own package. */
const PEERS = {
  '@v/formats/kraken': ['ooz-wasm'],
  '@v/renderer': ['three', '@types/three'],
  three: ['@types/three'],
};

describe.each(listPublished())('the README of $name', ({ folder, manifest }) => {
  const text = readFileSync(join(folder, 'README.md'), 'utf8');

  test('installs the package, and all that its examples import', () => {
    const needed = codeBlocks(text, '[jt]s')
      .flatMap((code) => code.match(/(?<= from ')(?!node:|\.)[^']+/g) ?? [])
      .flatMap((specifier) => [packageOf(specifier), ...(PEERS[specifier] ?? [])]);
    const installed = installedBy(text);
    expect([manifest.name, ...needed].filter((name) => !installed.includes(name))).toEqual([]);
  });

  test('links only to files of its tarball', () => {
    const shipped = ['LICENSE', ...manifest.files];
    expect(linkedFiles(text).filter((file) => !shipped.includes(file.split('/')[0]))).toEqual([]);
  });

  test('names only pages that exist', () => {
    const pages = text.match(/\bdocs\/[\w-]+\.md/g) ?? [];
    expect(pages.filter((page) => !existsSync(join(root, page)))).toEqual([]);
  });
});
