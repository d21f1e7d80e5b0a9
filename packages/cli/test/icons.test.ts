import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasBrowser } from '@v/test-support/browser';
import { coat, packed } from '@v/test-support/coat';
import { tempFolder } from '@v/test-support/temp';
import { expectRefusal, vbody } from '@v/test-support/vbody';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';

const TWEAKS = ['Jacket', 'Trousers']
  .map((name) => `Items.my_${name}: { $base: Items.${name} }`)
  .join('\n');

test.skipIf(!hasBrowser)('each item is alone on a clear background, in its own colour', () => {
  const mod = tempFolder({ 'r6/tweaks/mine.yaml': TWEAKS });
  const out = join(tempFolder(), 'icons');
  const { icons, outputs } = vbody(
    'icons',
    mod,
    '--game',
    'sample',
    '--size',
    '32',
    '-o',
    out,
    '--json',
  ).json;
  expect(outputs.filter((path) => !existsSync(path))).toEqual([]);
  expect(icons.map(({ gender }) => gender)).toEqual(['female', 'male', 'female', 'male']);
  for (const { record, png } of icons) {
    const { data } = decode(readFileSync(join(out, png)));
    const sum = (channel, of = data) =>
      of.reduce((all, value, at) => all + (at % 4 === channel ? value : 0), 0);
    const [more, less] = record === 'Items.my_Jacket' ? [0, 2] : [2, 0];
    expect(sum(more)).toBeGreaterThan(1.3 * sum(less));
    expect(sum(3)).toBeGreaterThan(0.2 * 255 * 32 * 32);
    // No backdrop, and no shadow on a floor.
    expect(sum(3, data.subarray(-32 * 4))).toBeLessThan(255);
  }
});

test('an output inside the mod is refused', () => {
  const mod = tempFolder(packed(coat()));
  expectRefusal(vbody('icons', mod, '-o', join(mod, 'icons')), /lies inside/);
});
