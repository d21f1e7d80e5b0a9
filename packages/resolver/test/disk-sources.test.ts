import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { depotHash } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { describe, expect, test } from 'vitest';
import { corpusPath, hasCorpus } from '@v/test-support/corpus';
import { tempFolder } from '@v/test-support/temp';
import { openInstall } from '../src/node.js';
import { nativePath } from '../src/sources/node/mo2.js';
import { archive, codes, copiesOf, gameFiles } from '@v/test-support/install-fixtures';

const holding = (text) => archive({ 'shared.txt': text });

test('a path that is no folder says what was expected', async () => {
  const folder = tempFolder(gameFiles());
  await expect(openInstall({ game: join(folder, 'nope') })).rejects.toMatchObject({
    code: 'not-found',
  });
  await expect(openInstall({ game: join(folder, 'archive', 'pc') })).rejects.toThrow(
    `try ${folder}`,
  );
  await expect(openInstall({ mods: [join(folder, 'a.zip')] })).rejects.toThrow(
    /a\.zip: no such file/,
  );
  await expect(openInstall({ mo2: folder })).rejects.toThrow(/ModOrganizer\.ini/);
});

test('a lone archive brings its own .xl, and no other', async () => {
  const folder = tempFolder({
    'Coat.archive': holding('coat'),
    'coat.archive.xl': '',
    'hat.xl': '',
  });
  const install = await openInstall({ mods: [join(folder, 'Coat.archive')] });
  expect(install.xlFiles.map(({ file }) => file)).toEqual([join(folder, 'coat.archive.xl')]);
  expect(install.watchPaths).toHaveLength(2);
});

test('links are followed, but not in a circle', async () => {
  const elsewhere = tempFolder({ 'a.yaml': 'Items.A: {$type: Clothing}' });
  const game = tempFolder(gameFiles({ 'r6/tweaks/b.yaml': '' }));
  symlinkSync(elsewhere, join(game, 'r6/tweaks/linked'), 'junction');
  symlinkSync(join(game, 'r6'), join(elsewhere, 'back'), 'junction');
  expect((await openInstall({ game })).tweakFiles).toHaveLength(2);
});

test('reopening sees changed, new and deleted files, and parses no others again', async () => {
  const game = tempFolder(gameFiles({ 'archive/pc/mod/same.xl': '' }));
  const project = tempFolder({
    'source/archive/shared.txt': 'one',
    'source/resources/a.xl': 'factories: a',
  });
  const before = await openInstall({ game, mods: [project] });
  const stamp = (install) => install.depot.find(depotHash('shared.txt')).stamp();
  const stampBefore = stamp(before);
  expect(before.watchPaths).toEqual([
    join(project, 'source/archive'),
    join(project, 'source/resources'),
    join(game, 'archive/pc/mod'),
  ]);

  writeFileSync(join(project, 'source/archive/shared.txt'), 'second');
  writeFileSync(join(project, 'source/resources/b.xl'), 'factories: b');
  rmSync(join(project, 'source/resources/a.xl'));
  const after = await before.reopen();
  expect(await copiesOf(after)).toEqual(['second', 'content']);
  expect(stamp(after)).not.toBe(stampBefore);
  expect(after.xlFiles.map(({ xl }) => xl.factories[0]?.text)).toEqual([undefined, 'b']);
  expect(after.xlFiles[0].xl).toBe(before.xlFiles[0].xl);
});

describe('Mod Organizer 2', () => {
  function instance() {
    const game = tempFolder(gameFiles({ 'archive/pc/mod/same.archive': holding('game') }));
    // As Qt writes it: doubled backslashes, and a byte at a time outside ASCII.
    const escaped = Buffer.from(game.replaceAll('/', '\\'))
      .toString('latin1')
      .replace(/[\\\x80-\xff]|(?<=[\x80-\xff])[\da-f]/gi, (one) =>
        one === '\\' ? '\\\\' : `\\x${one.charCodeAt(0).toString(16)}`,
      );
    return tempFolder({
      'ModOrganizer.ini': `[General]\r\ngamePath=@ByteArray(${escaped})\r\nselected_profile=@ByteArray(My V)\r\n[Settings]\r\nMod_Directory="%BASE_DIR%/all; mods" ; moved\r\n`,
      'profiles/My V/modlist.txt': '# list\r\n+Top\r\n-Off\r\n+Gone\r\n+low\r\n',
      'profiles/Other/modlist.txt': '+Off',
      'all; mods/Top/archive/pc/mod/same.archive': holding('top'),
      'all; mods/Top/archive/pc/mod/old.mohidden/a.xl': '',
      'all; mods/Low/archive/pc/mod/SAME.archive': holding('low'),
      'all; mods/Low/root/archive/pc/mod/a.archive': holding('low, by name'),
      'all; mods/Off/archive/pc/mod/off.archive': holding('off'),
      'overwrite/r6/tweaks/a.yaml': '',
    });
  }

  test("priority settles a file's path, and the game's order the rest", async () => {
    const install = await openInstall({ mo2: instance() });
    expect(await copiesOf(install)).toEqual(['low, by name', 'top', 'content']);
    expect([install.depot.containers[1].mod, install.tweakFiles[0].mod, install.xlFiles]).toEqual([
      'Top',
      'overwrite',
      [],
    ]);
    expect(codes(install)).toEqual(['mo2-mod-missing']);
  });

  test("a profile's folder picks that profile, and its list is read again on reopening", async () => {
    const profile = join(instance(), 'profiles', 'Other');
    const install = await openInstall({ mo2: profile });
    expect(await copiesOf(install)).toEqual(['off', 'game', 'content']);
    writeFileSync(install.watchPaths[0], '-Off');
    expect(await copiesOf(await install.reopen())).toEqual(['game', 'content']);
  });

  test('its paths are kept on Windows and translated under Wine', () => {
    expect(nativePath('Z:\\Games\\Cyberpunk 2077', '\\')).toBe('Z:\\Games\\Cyberpunk 2077');
    expect(nativePath('Z:\\home\\v\\Cyberpunk 2077', '/')).toBe('/home/v/Cyberpunk 2077');
  });
});

describe.skipIf(!hasCorpus)('real mods', () => {
  test('a packed mod and its project hold the same paths and records', async () => {
    const base = {
      name: 'Items.GenericOuterChestClothing',
      type: 'Clothing',
      flats: { placementSlots: ['array:TweakDBID', ['AttachmentSlots.Torso']] },
    };
    const game = tempFolder(gameFiles({}, [base]));
    const listings = [];
    for (const mod of ['bjbutcher-b4_luxCrystals/packed', 'bjbutcher-b4_luxCrystals']) {
      const { depot, tweaks, notes } = await openInstall({
        game,
        mods: [corpusPath(mod)],
        decompress,
      });
      listings.push(
        (await Promise.all(depot.containers[0].files().map((file) => file.path()))).sort(),
      );
      const gold = tweaks.record('Items.b4_luxcrystals_gold');
      expect(gold.flat('appearanceName', 'name')).toMatchObject({
        value: 'b4_luxcrystals_!gold',
        origins: [{ line: 15 }],
      });
      expect(gold.get('placementSlots', 'records').map(({ name }) => name)).toEqual([
        undefined,
        'OutfitSlots.TorsoAux',
      ]);
      expect(tweaks.record(gold.get('icon', 'record').id).get('atlasPartName', 'name')).toBe(
        'gold',
      );
      expect([tweaks.tweakedRecords().length, notes]).toEqual([9, []]);
    }
    expect(listings[0]).toHaveLength(13);
    expect(listings[0]).toEqual(listings[1]);
  });
});
