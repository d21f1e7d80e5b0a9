import { depotHash } from '@v/formats';
import { encodeText } from '@v/formats/internal';
import { writeTweakDb } from '@v/formats/write';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { memoryFile, memoryFolder, mountInstall } from '../src/index.js';
import { archive, codes, copiesOf, fileMap, gameFiles } from '@v/test-support/install-fixtures';

const holding = (text) => archive({ 'shared.txt': text });
const mount = (files, ...mods) => mountInstall({ game: fileMap(gameFiles(files)), mods });
const mod = (files, name = 'mod') => memoryFolder(name, fileMap(files));
const zip = (files, name = 'mod.zip') =>
  memoryFile(name, zipSync(Object.fromEntries(fileMap(files))));
const names = (files) => files.map(({ file }) => file.split('/').at(-1));

describe('a game folder', () => {
  const redMods = (...rows) =>
    JSON.stringify({
      mods: rows.map(([folder, enabled, deployed]) => ({ folder, enabled, deployed })),
    });

  test('orders its groups, and mod archives by byte order, whatever the case of its folders', async () => {
    const install = await mount({
      'archive/pc/content/audio_1.archive': holding('audio'),
      'archive/pc/ep1/ep1_1.archive': holding('ep1'),
      'red4ext/plugins/ArchiveXL/Bundle/ArchiveXL.archive': holding('bundle'),
      'mods/b/archives/x.archive': holding('red b'),
      'mods/a/archives/x.archive': holding('red a'),
      'r6/cache/modded/mods.json': redMods(['B', true, true], ['a', true, true]),
      'Archive\\PC\\mod\\a.archive': holding('a'),
      'archive/pc/mod/_.archive': holding('_'),
      'archive/pc/mod/Z.ARCHIVE': holding('Z'),
    });
    expect(await copiesOf(install)).toEqual([
      'Z',
      '_',
      'a',
      'red b',
      'red a',
      'bundle',
      'ep1',
      'content',
      'audio',
    ]);
    expect(install).toMatchObject({ notes: [], found: { ep1: true, redMods: ['b', 'a'] } });
  });

  test('follows modlist.txt, and says what it and the game leave out', async () => {
    const install = await mount({
      'archive/pc/mod/modlist.txt': '\ufeffgone.archive\r\nC.archive\r\nb.archive\r\n',
      'archive/pc/mod/a.archive': holding('a'),
      'archive/pc/mod/b.archive': holding('b'),
      'archive/pc/mod/c.archive': holding('c'),
      'archive/pc/mod/sub/d.archive': holding('d'),
    });
    expect(await copiesOf(install)).toEqual(['c', 'b', 'a', 'content']);
    expect(codes(install)).toEqual(['modlist-incomplete', 'archive-unmounted']);
  });

  test("uses REDmod's TweakDB only while a REDmod is deployed", async () => {
    const files = (deployed) => ({
      'mods/a/info.json': '{}',
      'mods/a/archives/x.archive': holding('red'),
      'mods/a/tweaks/x.tweak': 'package Items',
      'r6/cache/modded/mods.json': redMods(['a', true, deployed]),
      'r6/cache/modded/tweakdb.bin': writeTweakDb([{ name: 'Items.Red', type: 'Clothing' }]),
    });
    const [on, off] = [await mount(files(true)), await mount(files(false))];
    expect([on.tweaks.record('Items.Red')?.type, codes(on)]).toEqual(['Clothing', []]);
    expect([off.tweaks.record('Items.Red'), codes(off)]).toEqual([
      undefined,
      ['redmod-not-deployed'],
    ]);
    expect(await copiesOf(off)).toEqual(['content']);
  });

  test("uses Phantom Liberty's TweakDB only with its archives", async () => {
    const files = { 'r6/cache/tweakdb_ep1.bin': writeTweakDb([]) };
    expect((await mount(files)).found.tweakDb).toMatch(/tweakdb\.bin$/);
    expect(
      (await mount({ ...files, 'archive/pc/ep1/e.archive': holding('') })).found.tweakDb,
    ).toMatch(/_ep1\.bin$/);
  });

  test('reads control files in the order of their frameworks', async () => {
    const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
    const install = await mount(
      {
        ...empty(
          'archive/pc/mod/_.xl',
          'archive/pc/mod/b/deep.xl',
          'archive/pc/mod/a.xl',
          'red4ext/plugins/ArchiveXL/Bundle/z.xl',
        ),
        ...empty(
          'r6/tweaks/^a.yaml',
          'r6/tweaks/b.yml',
          'r6/tweaks/z/#c.yaml',
          'r6/tweaks/d.YAML',
          'r6/tweaks/e.tweak',
        ),
      },
      mod(empty('archive/pc/mod/0.xl')),
    );
    expect(names(install.xlFiles)).toEqual(['z.xl', 'a.xl', 'deep.xl', '_.xl', '0.xl']);
    expect(names(install.tweakFiles)).toEqual(['#c.yaml', 'b.yml', 'e.tweak', '^a.yaml']);
    expect(codes(install)).toEqual(['file-misplaced']);
  });

  test('ignores control files without their framework, unless a mod is given', async () => {
    const game = fileMap(gameFiles({ 'archive/pc/mod/a.xl': '' }));
    game.delete('red4ext/plugins/ArchiveXL/ArchiveXL.dll');
    expect(await mountInstall({ game })).toMatchObject({
      xlFiles: [],
      notes: [{ code: 'framework-missing' }],
    });
    expect(
      (await mountInstall({ game, mods: [memoryFile('a.archive', holding(''))] })).xlFiles,
    ).toHaveLength(1);
  });

  test('names the mods that Vortex deployed', async () => {
    const manifest = { files: [{ relPath: 'archive\\pc\\mod\\A.archive', source: 'Coat 1.2' }] };
    const install = await mount({
      'vortex.deployment.json': JSON.stringify(manifest),
      'archive/pc/mod/a.archive': holding(''),
    });
    expect(install.depot.find(depotHash('shared.txt')).container.mod).toBe('Coat 1.2');
  });

  test('loses only the files that are broken, each with its cause', async () => {
    const install = await mount({
      'archive/pc/mod/a.archive': holding('cut').subarray(0, 300),
      'archive/pc/mod/b.archive': holding('b'),
      'archive/pc/mod/a.xl': 'factories:\n\t- a.csv',
      'archive/pc/mod/b.xl': 'factories: b.csv',
      'r6/tweaks/a.yaml': 'Items.A:\n  $type: Clothing\n x: 1',
      'r6/tweaks/b.yaml': 'Items.B: {$type: Clothing}',
    });
    expect(install.notes).toMatchObject([
      {
        code: 'archive-invalid',
        file: 'game/archive/pc/mod/a.archive',
        message: expect.stringMatching(/past the end/),
      },
      {
        code: 'control-file-invalid',
        file: 'game/archive/pc/mod/a.xl',
        line: 2,
        message: expect.stringMatching(/tab/),
      },
      { code: 'control-file-invalid', file: 'game/r6/tweaks/a.yaml', line: 3 },
    ]);
    expect([await copiesOf(install), names(install.xlFiles), names(install.tweakFiles)]).toEqual([
      ['b', 'content'],
      ['b.xl'],
      ['b.yaml'],
    ]);
  });

  test.each([
    [{ 'readme.txt': '' }, /expected the one that holds archive\/pc\/content/],
    [{ 'archive/pc/mod/a.archive': '' }, /looks like a mod/],
    [{ 'Cyberpunk 2077/archive/pc/content/a.archive': '' }, /try game\/Cyberpunk 2077$/],
  ])('says what it expected in place of %j', async (files, message) => {
    await expect(mountInstall({ game: fileMap(files) })).rejects.toThrow(message);
  });

  test('reports progress to the end of each step', async () => {
    const last = {};
    const onProgress = ({ step, done, total }) => (last[step] = `${done}/${total}`);
    await mountInstall(
      { game: fileMap(gameFiles({ 'r6/tweaks/a.yaml': '', 'r6/tweaks/b.yaml': '' })) },
      { onProgress },
    );
    expect(last).toEqual({ files: '1/1', archives: '1/1', tweaks: '2/2' });
  });
});

describe('a given mod', () => {
  const [xl, yaml] = ['factories: a.csv', 'Items.A: {$type: Clothing}'];
  const packed = {
    'archive/pc/mod/z.archive': holding('mod'),
    'archive/pc/mod/z.xl': xl,
    'r6/tweaks/z.yaml': yaml,
  };
  const wrapped = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, content]));
  const project = {
    'archive/Shared.txt': 'mod',
    'resources/z.xl': xl,
    'resources/r6/tweaks/z.yaml': yaml,
  };

  test.each([
    ['a packed folder', () => mod(packed)],
    ['a zip', () => zip(packed)],
    [
      'a zip with folders around it, made on a Mac',
      () => zip({ ...wrapped('Coat 1.0\\main/', packed), ...wrapped('__MACOSX/', packed) }),
    ],
    ['loose files', () => mod({ 'z.archive': holding('mod'), 'z.xl': xl, 'z.yaml': yaml })],
    [
      'loose archives beside r6',
      () => mod({ 'z.archive': holding('mod'), 'z.xl': xl, 'r6/tweaks/z.yaml': yaml }),
    ],
    [
      'a folder beside other YAML',
      () => zip({ ...wrapped('Coat/', packed), 'info.yml': 'by: me' }),
    ],
    [
      'a project with a stale build',
      () =>
        mod({ ...wrapped('source/', project), 'packed/archive/pc/mod/z.archive': holding('old') }),
    ],
    ["a project's source folder", () => mod(project)],
    [
      'a REDmod',
      () =>
        mod({
          'mods/z/info.json': '{}',
          'mods/z/archives/z.archive': holding('mod'),
          'mods/z/archives/z.xl': xl,
          'r6/tweaks/z.yaml': yaml,
        }),
    ],
    [
      'files picked in a browser',
      () =>
        memoryFolder(
          'mod',
          [...fileMap(packed)].map(([path, bytes]) => [path, new Blob([bytes])]),
        ),
    ],
  ])('wins as %s', async (_, entry) => {
    const install = await mount({ 'archive/pc/mod/!.archive': holding('installed') }, entry());
    expect(await copiesOf(install)).toEqual(['mod', 'installed', 'content']);
    expect(await install.depot.pathOf(depotHash('shared.txt'))).toMatch(/^shared\.txt$/i);
    const [{ name }] = install.mods;
    expect([
      install.depot.containers[0].mod,
      install.xlFiles[0].mod,
      install.tweaks.record('Items.A').origins[0].mod,
    ]).toEqual([name, name, name]);
    expect(install.notes).toEqual([]);
  });

  test('replaces its installed copy, and loses to a later one', async () => {
    const install = await mount(
      { ...packed, 'archive/pc/mod/Z.archive': holding('old') },
      mod(packed),
      memoryFile('zz.archive', holding('later')),
    );
    expect([await copiesOf(install), install.xlFiles.length]).toEqual([
      ['later', 'mod', 'content'],
      1,
    ]);
    expect(install.mods.map(({ layout }) => layout)).toEqual(['packed', 'archive']);
  });

  test.each([
    [() => mod({ 'readme.txt': '' }), /not a mod: expected/],
    [() => memoryFile('a.7z', encodeText('7z')), /unpack it/],
    [
      () => zip({ ...wrapped('red/', packed), ...wrapped('blue/', packed) }),
      /2 mods or options: "blue" and "red"/,
    ],
    [() => memoryFile('a.zip', encodeText('no zip at all')), /a\.zip: the zip does not unpack/],
  ])('is refused with its cause (%#)', async (entry, message) => {
    await expect(mount({}, entry())).rejects.toThrow(message);
  });

  test.each([
    ['a damaged entry', (bytes) => bytes.indexOf('factories'), /a\.xl fails its checksum/],
    ['another compression', (bytes) => bytes.lastIndexOf('PK\x01\x02') + 10, /Deflate; unpack it/],
    ['a password', (bytes) => bytes.lastIndexOf('PK\x01\x02') + 8, /needs a password/],
  ])('is refused as a zip with %s', async (_, place, message) => {
    const files = Object.fromEntries(fileMap({ 'b.xl': '', 'a.xl': 'factories: a.csv' }));
    const bytes = Buffer.from(zipSync(files, { level: 0 }));
    bytes[place(bytes)] ^= 1;
    await expect(mount({}, memoryFile('mod.zip', bytes))).rejects.toThrow(message);
  });

  test("cannot escape its zip's root", async () => {
    const outside = ['../x.xl', 'archive/pc/mod/../../../../x.xl', '/x.xl', 'C:\\x.xl', '..\\x.xl'];
    const install = await mount(
      {},
      zip({ ...packed, ...Object.fromEntries(outside.map((path) => [path, xl])) }),
    );
    expect(codes(install)).toEqual(outside.map(() => 'zip-entry-escapes'));
    expect(names(install.xlFiles)).toEqual(['z.xl']);
  });

  test.each([
    [
      'unpacks to a thousand times its size',
      { stored: 2 ** 20, unpacked: 2 ** 30 },
      /unpacks to over/,
    ],
    ['has entries that share their bytes', { stored: 2 ** 20, unpacked: 1 }, /overlap/],
  ])('is refused as a zip that %s', async (_, { stored, unpacked }, message) => {
    const files = { 'a.xl': new Uint8Array(), 'b.archive': new Uint8Array(2 ** 21) };
    const bytes = Buffer.from(zipSync(files, { level: 0 }));
    const firstEntry = bytes.indexOf('PK\x01\x02');
    bytes.writeUInt32LE(stored, firstEntry + 20);
    bytes.writeUInt32LE(unpacked, firstEntry + 24);
    await expect(mount({}, memoryFile('bomb.zip', bytes))).rejects.toThrow(message);
  });
});
