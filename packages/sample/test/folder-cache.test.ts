import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '@v/test-support/temp';
import { cachedFolder } from '../src/install/folder-cache.js';

const files = (text) => async () => [['inner/file.txt', Buffer.from(text)]];
const contents = (folder) => readFileSync(join(folder, 'inner/file.txt'), 'utf8');

describe('the cached game folder', () => {
  test('is made once', async () => {
    const parent = join(tempFolder(), 'not yet');
    await cachedFolder(parent, 'key', files('first'));
    expect(contents(await cachedFolder(parent, 'key', files('second')))).toBe('first');
    expect(contents(await cachedFolder(parent, 'other', files('second')))).toBe('second');
  });

  test.each([
    ['a file is cut', (folder) => truncateSync(join(folder, 'inner/file.txt'), 2)],
    ['a byte is changed', (folder) => writeFileSync(join(folder, 'inner/file.txt'), 'firsT')],
    ['a file is missing', (folder) => rmSync(join(folder, 'inner/file.txt'))],
    ['its checksums are cut', (folder) => truncateSync(join(folder, '.checksums.json'), 9)],
    ['it is emptied', (folder) => (rmSync(folder, { recursive: true }), mkdirSync(folder))],
    ['it is a file', (folder) => (rmSync(folder, { recursive: true }), writeFileSync(folder, ''))],
  ])('is made again when %s', async (_, damage) => {
    const parent = tempFolder();
    damage(await cachedFolder(parent, 'key', files('first')));
    expect(contents(await cachedFolder(parent, 'key', files('second')))).toBe('second');
    expect(contents(await cachedFolder(parent, 'key', files('third')))).toBe('second');
    expect(readdirSync(parent)).toEqual(['key']);
  });

  test('is whole when two runs make it at once', async () => {
    const parent = tempFolder();
    const made = await Promise.all(
      ['a', 'b'].map((text) => cachedFolder(parent, 'key', files(text))),
    );
    expect([made.map(contents), readdirSync(parent)]).toEqual([['a', 'a'], ['key']]);
  });

  test('is absent while it is written, and after a failure', async () => {
    const parent = tempFolder();
    function* failing() {
      yield ['a.txt', Buffer.from('a')];
      expect(existsSync(join(parent, 'key'))).toBe(false);
      throw new Error('disk full');
    }
    await expect(cachedFolder(parent, 'key', async () => failing())).rejects.toThrow('disk full');
    expect(readdirSync(parent)).toEqual([]);
  });

  test('clears away old versions and what stopped runs left', async () => {
    const parent = tempFolder();
    ['v5', '.new-left', 'v4', 'v3', 'v2', 'v1'].forEach((name, age) => {
      mkdirSync(join(parent, name));
      const then = Date.now() / 1000 - (age + 1) * 86_400;
      utimesSync(join(parent, name), then, then);
    });
    await cachedFolder(parent, 'v6', files(''));
    expect(readdirSync(parent).sort()).toEqual(['v4', 'v5', 'v6']);
  });
});
