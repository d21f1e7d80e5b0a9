import { expect, test } from 'vitest';
import { DecodeCache } from '../src/resources/decode-cache.js';

test('a file that is saved again and again leaves only its last versions', async () => {
  const cache = new DecodeCache();
  let bodyDecodes = 0;
  const versions = Array.from({ length: 10 }, (_, save) => `texture ${save}`);
  for (const version of versions) {
    cache.beginMount();
    await cache.get('body', async () => bodyDecodes++);
    await cache.get(version, async () => version);
    // A save in several writes gives mounts that read nothing.
    cache.beginMount();
    cache.beginMount();
  }
  expect([versions.filter((key) => cache.has(key)), bodyDecodes]).toEqual([versions.slice(-2), 1]);
});
