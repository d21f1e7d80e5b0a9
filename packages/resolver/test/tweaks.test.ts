import { depotHash, tweakId } from '@v/formats';
import { writeTweakNames } from '@v/formats/write';
import { describe, expect, test } from 'vitest';
import { memoryFolder, mountInstall } from '../src/sources/index.js';
import { codes, fileMap, gameFiles } from '@v/test-support/install-fixtures';

const clothing = (name, entityName, tags) => ({
  name,
  type: 'Clothing',
  flats: {
    entityName: ['CName', entityName],
    tags: ['array:CName', tags],
    displayName: ['gamedataLocKeyWrapper', 7n],
  },
});
const RECORDS = [
  clothing('Items.Base', 'base', ['a', 'b']),
  clothing('Items.Child', 'base', ['a', 'b', 'c']),
  clothing('Items.Rebel', 'own', ['z']),
  { name: 'Slots.Legs', type: 'AttachmentSlot' },
];

function mount(texts, { files = {}, mods } = {}) {
  const tweaks = [texts].flat().map((text, at) => [`r6/tweaks/${at}.yaml`, text]);
  return mountInstall({
    game: fileMap(gameFiles({ ...Object.fromEntries(tweaks), ...files }, RECORDS)),
    mods,
  });
}
const tagsOf = async (texts, name = 'Items.New') =>
  (await mount(texts)).tweaks.record(name).get('tags', 'names').join('');

describe('records', () => {
  test("a clone takes its base's type and what it does not set, from any file", async () => {
    const { tweaks } = await mount([
      'Items.New:\n  $base: Items.Base\n  garmentOffset: 0x10',
      'Items.Base.entityName: late',
    ]);
    const record = tweaks.record(tweakId('Items.New'));
    expect(record).toMatchObject({
      name: 'Items.New',
      type: 'Clothing',
      compiled: false,
      base: { name: 'Items.Base' },
    });
    expect(record.flat('garmentOffset', 'number')).toEqual({
      value: 16,
      origins: [{ file: 'game/r6/tweaks/0.yaml', line: 3 }],
    });
    expect(record.flat('entityName', 'name')).toEqual({
      value: 'late',
      origins: [{ file: 'game/r6/tweaks/1.yaml', line: 1 }],
    });
    expect(record.flat('displayName', 'locKey')).toEqual({ value: '7', origins: [] });
    expect(tweaks.recordsOfType('Clothing')).toHaveLength(4);
  });

  test('the last assignment that fits wins, and the first base stays', async () => {
    const { tweaks } = await mount([
      'Items.New: {$base: Items.Base, x: 1, x: 2, tags: [t]}',
      'Items.New: {$base: Items.Rebel, x: [3], tags: scalar}',
    ]);
    const record = tweaks.record('Items.New');
    expect([
      record.get('x', 'name'),
      record.get('tags', 'names'),
      record.get('entityName', 'name'),
    ]).toEqual(['2', ['t'], 'base']);
    expect(tweaks.editsOf('Items.New').map(({ field }) => field)).toEqual([
      'x',
      'x',
      'tags',
      'x',
      'tags',
    ]);
  });

  test('a given mod wins over a later file, which may still build on it', async () => {
    const mods = [
      memoryFolder(
        'mod',
        fileMap({ 'r6/tweaks/!.yaml': 'Items.New: {$type: gamedataClothing_Record, x: given}' }),
      ),
    ];
    const { tweaks } = await mount('Items.New.x: installed\nItems.Patch: {$base: Items.New}', {
      mods,
    });
    expect([
      tweaks.record('Items.Patch').get('x', 'name'),
      tweaks.record('Items.Patch').type,
    ]).toEqual(['given', 'Clothing']);
  });

  test('an entry is dropped, with a note, for a base that is unknown, later, itself or of another type', async () => {
    const { tweaks, notes } = await mount(`Items.A: {$base: Items.B}
Items.B: {$base: Items.B}
Items.Base: {$base: Slots.Legs, entityName: x}
Items.C: {entityName: x}
Items.D$(n): {$base: Items.Nope, $instances: [{n: 1}, {n: 2}]}`);
    expect(tweaks.dropped.map(({ name }) => name)).toEqual([
      'Items.A',
      'Items.B',
      'Items.Base',
      'Items.C',
      'Items.D1',
      'Items.D2',
    ]);
    expect(notes.map(({ line, missing }) => [line, missing])).toEqual([
      [1, 'Items.B'],
      [2, 'Items.B'],
      [3, undefined],
      [4, 'Items.C'],
      [5, 'Items.Nope'],
    ]);
    expect([
      tweaks.record('Items.A'),
      tweaks.record('Items.Base').get('entityName', 'name'),
    ]).toEqual([undefined, 'base']);
  });

  test('a chain of bases has a limit', async () => {
    const chain = Array.from({ length: 101 }, (_, n) => `I.${n + 1}: {$base: I.${n}}`);
    const { tweaks } = await mount(['I.0: {$type: Item, x: deep}', ...chain].join('\n'));
    expect(tweaks.record('I.100').get('x', 'name')).toBe('deep');
    expect(tweaks.dropped).toMatchObject([{ name: 'I.101' }]);
  });

  test('values may spell out their types', async () => {
    const { tweaks } = await mount(`Items.New:
  $type: Clothing
  names: [n"a", CName("b"), None]
  records: [t"A.b", TweakDBID("A.c"), <TDBID:398D5069:1F>, None]
  none: None
  path: r"a\\b.mesh"
  key: LocKey#12
  secondary: l"coat"
  on: yes`);
    const { get } = tweaks.record('Items.New');
    expect(get('names', 'names')).toEqual(['a', 'b', '']);
    expect(get('records', 'records').map(({ id }) => id)).toEqual(
      ['A.b', 'A.c', 'Items.Underwear_Basic_01_Bottom'].map(tweakId),
    );
    expect(get('path', 'resource')).toEqual({ hash: depotHash('a/b.mesh'), path: 'a\\b.mesh' });
    expect([
      get('none', 'record'),
      get('key', 'locKey'),
      get('secondary', 'locKey'),
      get('on', 'boolean'),
    ]).toEqual([undefined, '12', 'coat', true]);
  });

  test('inline records are read, for each instance, and listed nowhere', async () => {
    const { tweaks } = await mount(`
Items.New$(n): {$base: Items.Base, $instances: [{n: 1}, {n: 2}], held: {$base: Items.Rebel, x: $(n)}}
Items.Child.held: {$base: Items.Rebel, x: 3}`);
    const held = ['Items.New1', 'Items.New2', 'Items.Child'].map((name) =>
      tweaks.record(tweaks.record(name).get('held', 'record').id),
    );
    expect(
      held.map((record) => record.get('x', 'name') + record.get('entityName', 'name')),
    ).toEqual(['1own', '2own', '3own']);
    expect(tweaks.recordsOfType('Clothing')).toHaveLength(5);
  });

  test('conditions hold back files and records', async () => {
    const { tweaks } = await mount([
      '$dlc: EP1\nA.a: {$type: Item}',
      'A.b: {$type: Item, $game: "<2.0"}\nA.c: {$type: Item, $game: "1.6 || >= 2.1.0 <3"}',
    ]);
    expect(tweaks.tweakedRecords().map(({ name }) => name)).toEqual(['A.c']);
  });

  test('compiled records get their names from the list of Cyber Engine Tweaks', async () => {
    const files = {
      'bin/x64/plugins/cyber_engine_tweaks/tweakdb/tweakdb.str': writeTweakNames(['Items.Rebel']),
    };
    const { tweaks } = await mount([], { files });
    expect(tweaks.nameOf(tweakId('Items.Rebel'))).toBeUndefined();
    await tweaks.loadNames();
    expect(tweaks.recordsOfType('Clothing').flatMap(({ name }) => name ?? [])).toEqual([
      'Items.Rebel',
    ]);
  });
});

describe('list operators', () => {
  test.each([
    ['[!append x, !prepend y, !prepend z, ignored]', 'yzabx'],
    ['[!append a, !append-once b, !append-once c, !prepend-once a]', 'abac'],
    ['[!append a, !remove a]', 'ba'],
    ['[!append-from Items.Child.tags, !prepend-from Items.Rebel.tags]', 'zabc'],
    ['[!merge Items.New.tags, !append x]', 'abx'],
    ['[!remove-all , !append x]', 'abx'],
    ['[]', ''],
  ])('%s on a clone of [a, b]', async (list, expected) => {
    expect(await tagsOf(`Items.New: {$base: Items.Base, tags: ${list}}`)).toBe(expected);
  });

  test('!remove-all empties a compiled list', async () => {
    expect(await tagsOf('Items.Base.tags:\n- !append x\n- !remove-all', 'Items.Base')).toBe('x');
  });

  test('operators apply over a later assignment', async () => {
    expect(
      await tagsOf(['Items.New: {$base: Items.Base, tags: [!append x]}', 'Items.New.tags: [q]']),
    ).toBe('qx');
  });

  test("a clone gets its base's operators first, and may cancel them", async () => {
    const base = 'Items.Base.tags: [!append x, !append y]';
    expect(
      await tagsOf(['Items.New: {$base: Items.Base, tags: [!append z, !remove x]}', base]),
    ).toBe('abyz');
    expect(await tagsOf(['Items.New: {$base: Items.Base, tags: [q]}', base])).toBe('q');
  });
});

test("an edit reaches the compiled descendants that kept the value, given TweakXL's map", async () => {
  const edit = 'Items.Base: {entityName: edited, tags: [!append x]}';
  const ids = [1, tweakId('Items.Base'), 2, tweakId('Items.Child'), tweakId('Items.Rebel')];
  const files = {
    'red4ext/plugins/TweakXL/Data/InheritanceMap.dat': new Uint8Array(
      BigUint64Array.from(ids, BigInt).buffer,
    ),
  };
  const looks = ({ tweaks }) =>
    ['Items.Child', 'Items.Rebel']
      .map((name) => tweaks.record(name))
      .map(({ get }) => `${get('entityName', 'name')} ${get('tags', 'names').join('')}`);
  expect(looks(await mount(edit, { files }))).toEqual(['edited abcx', 'own z']);
  const without = await mount(edit);
  expect([looks(without), codes(without)]).toEqual([
    ['base abc', 'own z'],
    ['inheritance-map-missing'],
  ]);
});
