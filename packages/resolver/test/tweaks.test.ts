import { depotHash, formatTweakId, tweakId } from '@v/formats';
import { writeTweakNames } from '@v/formats/write';
import { describe, expect, test } from 'vitest';
import { memoryFolder, mountInstall } from '../src/index.js';
import { archive, codes, fileMap, gameFiles } from '@v/test-support/install-fixtures';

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
      [2, undefined],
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
    ['[!merge Items.Rebel.tags, !append x]', 'abxz'],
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
      await tagsOf(['Items.New: {$base: Items.Base, tags: [!append x]}', 'Items.New: {tags: [q]}']),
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

describe('what TweakXL drops', () => {
  const NEW = 'Items.New:\n  $base: Items.Base\n';
  const fieldsOf = (record) =>
    record && `${record.get('entityName', 'name')} ${record.get('tags', 'names')?.join('')}`;

  test.each([
    ['bare text in a lone flat', `${NEW}Items.New.entityName: x`, 'untyped-flat', 3, 'base ab'],
    [
      'an operator in a lone flat',
      `${NEW}Items.New.tags: [!append x]`,
      'untyped-flat',
      3,
      'base ab',
    ],
    [
      'a lone flat before its record',
      `Items.New.entityName: x\n${NEW}`,
      'untyped-flat',
      1,
      'base ab',
    ],
    [
      'a lone flat that had only operators',
      `${NEW}  tags: [!append x]\nItems.New.tags: [w]`,
      'untyped-flat',
      4,
      'base abx',
    ],
    ['a list with an empty item', `${NEW}  tags:\n    - x\n    -`, 'wrong-shape', 3, 'base ab'],
    ['a map among names', `${NEW}  tags: [x, {y: z}]`, 'wrong-shape', 3, 'base ab'],
    ['text for a list', `${NEW}  tags: x`, 'wrong-shape', 3, 'base ab'],
    [
      'an item with no operator',
      `${NEW}  tags:\n    - !append x\n    - y`,
      'wrong-shape',
      5,
      'base abx',
    ],
    ['a merge key', `$x: &x {tags: [x]}\n${NEW}  <<: *x`, 'unknown-property', 4, 'base ab'],
    [
      'a placeholder anchored outside',
      `$x: &x a$(n)\n${NEW}  entityName: *x\n  $instances: [{n: 1}]`,
      'blank-placeholder',
      1,
      'a ab',
    ],
    [
      'a placeholder with no instances',
      `${NEW}  entityName: a$(n)`,
      'blank-placeholder',
      3,
      'a ab',
    ],
    [
      'an unknown type of item',
      'Items.New:\n  $type: Clothes\n  entityName: x',
      'unknown-type',
      2,
      undefined,
    ],
    ['a negated $dlc', `${NEW}  $dlc: "!EP1"`, 'never-loads', 3, undefined],
    ['an empty $dlc', `${NEW}  $dlc:`, 'never-loads', 3, undefined],
    ["a list in a file's $dlc", `$dlc: [EP1]\n${NEW}`, 'never-loads', 1, undefined],
  ])('%s', async (_, text, problem, line, fields) => {
    const { tweaks, notes } = await mount(text);
    expect(notes).toMatchObject([
      { code: 'control-file-invalid', file: 'game/r6/tweaks/0.yaml', problem, line },
    ]);
    expect(fieldsOf(tweaks.record('Items.New'))).toBe(fields);
  });

  test.each([
    ['a lone flat that spells its type', `${NEW}Items.New.tags: [!append n"x"]`, 'base abx'],
    [
      'a lone flat that its record has set',
      `${NEW}  entityName: x\nItems.New.entityName: y`,
      'y ab',
    ],
    ['a placeholder that becomes a list', `${NEW}  tags: $(t)\n  $instances: [{t: [x]}]`, 'base x'],
    [
      'the last of a repeated instance key',
      `${NEW}  entityName: $(n)\n  $instances: [{n: x, n: y}]`,
      'y ab',
    ],
    [
      'a type that has no compiled record',
      'Items.New: {$type: VendorItem, tags: [x]}',
      'undefined x',
    ],
  ])('but not %s', async (_, text, fields) => {
    const { tweaks, notes } = await mount(text);
    expect([notes, fieldsOf(tweaks.record('Items.New'))]).toEqual([[], fields]);
  });

  test('a fraction in a whole number, once for all instances', async () => {
    const { tweaks, notes } = await mount(
      'Items.A$(n): {$base: Items.Base, garmentOffset: $(n), $instances: [{n: 7}, {n: 1.0}, {n: 2.5}]}',
    );
    expect(notes).toMatchObject([{ problem: 'wrong-shape', key: 'garmentOffset', lost: 'field' }]);
    const offsets = tweaks.tweakedRecords().map((record) => record.get('garmentOffset', 'number'));
    expect(offsets).toEqual([7, undefined, undefined]);
  });

  test.each([
    ['Items.Base', 'self-base'],
    ['Items.Nope', 'unknown-base'],
  ])('an edit of an existing record whose $base is %s', async (base, cause) => {
    const { tweaks, notes } = await mount(`Items.Base: {$base: ${base}, entityName: x}`);
    expect(notes).toMatchObject([{ code: 'record-base-unknown', cause, record: 'Items.Base' }]);
    expect(fieldsOf(tweaks.record('Items.Base'))).toBe('base ab');
  });
});

describe('.tweak sources', () => {
  const SOURCE = `package Items
using RTDB, Slots

/* Two records,
   and a group that is none. */
[ notQueryable ]
Coat : Base
{
  tags += [ "x", "y", ]; // a comment
  tags -= [ "a" ];
  tags += [];
  fk< AttachmentSlot >[] placementSlots = [ "Legs" ];
  icon = { ResRef atlasResourcePath = "mod\\new.inkatlas"; } : UIIcon;
  int garmentOffset = -010;
  [ EP1 ] entityName = "ep1";
}
Fresh : Clothing { float mass = .5f; Vector3 at = (1, 2.f, 3); }
Free { bool on = true; }
[ EP1 ] Later : Coat {}
int count = 3;
`;

  test('TweakXL reads them among the YAML files, which may build on them', async () => {
    const { tweaks, notes } = await mount([], {
      files: { 'r6/tweaks/a.tweak': SOURCE, 'r6/tweaks/b.yaml': 'Items.New: {$base: Items.Coat}' },
    });
    expect(notes).toEqual([]);
    expect(tweaks.tweakedRecords().map(({ name, type }) => `${name} ${type}`)).toEqual([
      'Items.Coat Clothing',
      'Items.Fresh Clothing',
      'Items.New Clothing',
    ]);
    const record = tweaks.record('Items.New');
    expect(record.get('tags', 'names')).toEqual(['b', 'x', 'y']);
    expect(record.get('placementSlots', 'records')).toMatchObject([{ name: 'Slots.Legs' }]);
    expect(record.get('entityName', 'name')).toBe('base');
    expect(record.flat('garmentOffset', 'number')).toEqual({
      value: -10,
      origins: [{ file: 'game/r6/tweaks/a.tweak', line: 14 }],
    });
    const icon = tweaks.record(record.get('icon', 'record').id);
    expect([icon.type, icon.get('atlasResourcePath', 'resource').path]).toEqual([
      'UIIcon',
      'mod\\new.inkatlas',
    ]);
    expect(tweaks.record('Items.Fresh').get('mass', 'number')).toBe(0.5);
  });

  test('[EP1] groups and flats load with Phantom Liberty', async () => {
    const files = { 'r6/tweaks/a.tweak': SOURCE, 'archive/pc/ep1/ep1.archive': archive({}) };
    const { tweaks } = await mount([], { files });
    expect(tweaks.record('Items.Later').get('entityName', 'name')).toBe('ep1');
  });

  test.each([
    ['package Items\nA : Base {\n  x = 1\n}', { problem: 'syntax', lost: 'file', line: 3 }],
    ['package Items\nA : Base {\n  x = word;\n}', { problem: 'syntax', line: 3 }],
    ['A {\n x = "open; }', { problem: 'syntax', line: 2 }],
    [`A { x = ${'['.repeat(10_000)}`, { problem: 'limit' }],
    ['package RTDB\nA {}', { problem: 'never-loads', lost: 'file' }],
    [
      'package Items\nA : B {}\nB : Base {}',
      { code: 'record-base-unknown', base: 'Items.B', line: 2 },
    ],
  ])('a fault leaves a note: %#', async (text, note) => {
    const { notes } = await mount([], { files: { 'r6/tweaks/a.tweak': text } });
    expect(notes).toMatchObject([note]);
  });

  test("a REDmod's groups come in any order, and replace the game's", async () => {
    const redMod = fileMap({
      'info.json': '{"name": "red"}',
      'tweaks/base/a.tweak':
        'package Items\nA : B {}\nChild : Base { tags += ["d"]; }\nC : D {}\nD : C {}',
      'tweaks/base/b.tweak': 'package Items\nB : Child { entityName = "b"; }',
      'tweaks/ep1/c.tweak': 'package Items\nE : Base {}',
    });
    const { tweaks } = await mount([], { mods: [memoryFolder('red', redMod)] });
    expect(tweaks.record('Items.A').get('tags', 'names')).toEqual(['a', 'b', 'd']);
    const names = tweaks.recordsOfType('Clothing').map(({ name }) => name);
    expect(names.sort()).toEqual(['Items.A', 'Items.B', 'Items.Base', 'Items.Child', undefined]);
    expect(tweaks.dropped.map(({ name }) => name)).toEqual(['Items.D', 'Items.C']);
  });
});

test('an id is taken with or without its brackets, and is not mistaken for a name', async () => {
  const { tweaks } = await mount([]);
  const spelt = formatTweakId(tweakId('Items.Rebel'));
  for (const text of [spelt, spelt.slice(1, -1), spelt.slice(7, -1).toLowerCase()]) {
    expect(tweaks.record(text)).toMatchObject({ id: tweakId('Items.Rebel'), name: undefined });
  }
});
