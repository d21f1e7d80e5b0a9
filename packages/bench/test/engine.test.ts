import { describe, expect, test } from 'vitest';
import { everydayOutfit, withModOn } from '../src/engine/opening-outfit.js';
import { sortDrop } from '../src/engine/drops/sort-drop.js';
import { followSelection, putOn, takeOff } from '../src/room/dressing.js';
import { BLANK } from '../src/room/state.js';

test.each([
  [['Coat/archive/pc/mod/a.archive', 'Coat/readme.txt'], ['mod Coat']],
  [['packed/archive/pc/mod/Coat.archive', 'packed/r6/tweaks/a.yaml'], ['mod Coat']],
  [['Coat/source/archive/a.mesh'], ['mod Coat']],
  [['archive/pc/mod/coat.archive', 'r6/tweaks/a.yaml'], ['mod coat.archive']],
  [['a.yaml', 'COAT.ARCHIVE', 'coat.archive.xl'], ['mod COAT.ARCHIVE']],
  [
    ['a.zip', 'sav.dat', 't1_a.glb'],
    ['mod a.zip', 'save sav.dat', 'loose t1_a.glb'],
  ],
  [['QuickSave-1/sav.dat', 'QuickSave-1/screenshot.png'], ['save QuickSave-1']],
  [
    ['meshes/a.mesh', 'meshes/old/b.morphtarget'],
    ['loose a.mesh', 'loose b.morphtarget'],
  ],
  [['Game/archive/pc/content/a.archive', 'Game/r6/tweaks/a.yaml'], ['game Game']],
])('a drop of %j is %j', (paths, expected) => {
  const { found, refused } = sortDrop(paths.map((path) => [path, new Uint8Array()]));
  expect(found.map(({ kind, name }) => `${kind} ${name}`)).toEqual(expected);
  expect(refused).toEqual([]);
});

describe('dressing', () => {
  const [coat, vest, jeans, cape] = [
    { record: 'coat', area: 'OuterChest' },
    { record: 'vest', area: 'OuterChest' },
    { record: 'jeans', area: 'Legs' },
    { record: 'cape', area: 'OuterChest', mod: 'Capes' },
  ];
  const all = [coat, vest, jeans, cape];
  const items = new Map(all.map((item) => [item.record, item]));
  const state = { ...BLANK, wear: ['coat', 'jeans'] };

  test("V opens in a named mod's item, then the preferred ones, then whatever covers her", () => {
    expect(withModOn(everydayOutfit(all, ['vest']), all, 'Capes')).toEqual(['jeans', 'cape']);
    expect(everydayOutfit(all, ['vest', 'unknown'])).toEqual(['vest', 'jeans']);
  });

  test('an item replaces the one in its area, unless it is worn as well', () => {
    expect(putOn(state, items, vest).wear).toEqual(['jeans', 'vest']);
    expect(putOn(state, items, vest, true).wear).toEqual(['coat', 'jeans', 'vest']);
  });

  test("taking off one of a save's items keeps its others on", () => {
    const plan = { items: [{ id: 'coat' }, { id: 'jeans' }] };
    expect(takeOff(BLANK, plan, 'coat')).toEqual({ wear: ['jeans'], undress: true });
  });

  test('the selection moves to the part that takes its place', () => {
    const wearing = ({ record, area }) => ({ parts: [{ id: `${record}/a`, owner: record, area }] });
    expect(followSelection('coat/a', wearing(coat), wearing(vest))).toBe('vest/a');
    expect(followSelection('coat/a', wearing(coat), wearing(jeans))).toBe('');
  });
});
