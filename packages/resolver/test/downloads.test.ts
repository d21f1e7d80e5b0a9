import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { depotHash } from '@v/formats';
import { encodeText } from '@v/formats/internal';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { rar, sevenZip } from '@v/test-support/downloads';
import { archive, codes, copiesOf, fileMap } from '@v/test-support/install-fixtures';
import { tempFolder } from '@v/test-support/temp';
import { memoryFile, memoryFolder, mountInstall } from '../src/index.js';
import { openInstall } from '../src/node.js';

const holding = (text) => archive({ 'shared.txt': text });
const zip = (files, level = 6) => zipSync(Object.fromEntries(fileMap(files)), { level });
const TWEAK = 'Items.A:\n  $type: Clothing\n';

function open(name, content, options = '') {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return openInstall({ mods: [path + options] });
}

describe.each([
  ['mod.7z', sevenZip],
  ['mod.rar', rar],
  ['renamed.zip', rar],
])('%s', (name, pack) => {
  const content = pack({
    'Manteau été/archive/pc/mod/z.archive': holding('mod'),
    'Manteau été/r6/tweaks/z.yaml': TWEAK,
  });

  test('mounts as its folder would', async () => {
    const install = await open(name, content);
    expect([await copiesOf(install), install.notes]).toEqual([['mod'], []]);
    expect(install.tweakFiles[0].file).toMatch(/\/Manteau .t.\/r6\/tweaks\/z\.yaml$/);
  });

  test('is refused when cut short', async () => {
    const cut = content.subarray(0, content.indexOf('Items.A') - 10);
    await expect(open(name, cut)).rejects.toThrow(/cut short/);
  });
});

test('a 7z is refused when it is damaged, or when its names cannot be told apart', async () => {
  const content = sevenZip({ 'r6/tweaks/z.yaml': TWEAK });
  const damaged = content.with(content.indexOf('Items.A'), 0);
  await expect(open('a.7z', damaged)).rejects.toThrow(/does not unpack/);
  const twins = sevenZip({ '红/z.archive': holding('red'), '蓝/z.archive': holding('blue') });
  await expect(open('a.7z', twins)).rejects.toThrow(/outside ASCII/);
});

describe('a large zip', () => {
  const filler = new Uint8Array(65 * 2 ** 20);

  test('is read only where it is needed', async () => {
    const file = memoryFile(
      'big.zip',
      zip({ 'z.archive': Buffer.concat([holding('mod'), filler]) }, 0),
    );
    let read = 0;
    const counting = {
      ...file,
      async readRange(offset, length) {
        const range = await file.readRange(offset, length);
        read += range.length;
        return range;
      },
    };
    expect(await copiesOf(await mountInstall({ mods: [counting] }))).toEqual(['mod']);
    expect(read).toBeLessThan(2 ** 20);
  });

  test('unpacks outside memory', async () => {
    const install = await open(
      'big.zip',
      zip({ 'z.archive': Buffer.concat([holding('mod'), filler]) }, 1),
    );
    expect(await copiesOf(install)).toEqual(['mod']);
  });
});

describe('options side by side', () => {
  const download = zip({
    'Coat/Red/archive/pc/mod/z.archive': holding('red'),
    'Coat/Style #2/z.archive': holding('second'),
    'Coat/Extra/archive/pc/mod/a.archive': holding('extra'),
  });

  test('are named, and none is guessed', async () => {
    await expect(open('a.zip', download)).rejects.toMatchObject({
      code: 'choose-option',
      options: ['Coat/Extra', 'Coat/Red', 'Coat/Style #2'],
    });
    await expect(open('a.zip', download, '#Blue')).rejects.toThrow(/"Blue" is not.*"Coat\/Red"/);
  });

  test.each([
    ['#red', ['red']],
    ['/Coat/Red', ['red']],
    ['#Style #2#Extra', ['extra', 'second']],
  ])('are chosen with %s', async (options, copies) => {
    const install = await open('a.zip', download, options);
    expect([await copiesOf(install), install.notes]).toEqual([copies, []]);
  });

  test('go on top of a main mod, which says that they exist', async () => {
    const main = zip({
      'archive/pc/mod/z.archive': holding('main'),
      'Optional/Red/z.archive': holding('red'),
      'Optional/Red/z.xl': '',
    });
    const install = await open('a.zip', main);
    expect(install.notes).toMatchObject([{ code: 'options-left-out', left: ['Optional/Red'] }]);
    expect(await copiesOf(await open('a.zip', main, '#Red'))).toEqual(['red']);
  });
});

describe('a FOMOD', () => {
  const group = (name, type, ...plugins) =>
    `<group name="${name}" type="${type}"><plugins>${plugins.join('')}</plugins></group>`;
  const config = `<?xml version="1.0" encoding="utf-16"?><config>
    <requiredInstallFiles><folder source="core" destination=""/></requiredInstallFiles>
    <installSteps><installStep name="Look"><optionalFileGroups>${group(
      'Colour',
      'SelectExactlyOne',
      '<plugin name="Red"><files><file source="1\\red.archive" destination="archive\\pc\\mod\\z.archive"/></files></plugin>',
      '<plugin name="Black &amp; blue"><conditionFlags><flag name="c">blue</flag></conditionFlags></plugin>',
    )}${group('Extras', 'SelectAny', '<plugin name="Hood"><files><folder source="3" destination=""/></files></plugin>')}
    </optionalFileGroups></installStep></installSteps>
    <conditionalFileInstalls><patterns><pattern>
      <dependencies operator="And"><flagDependency flag="c" value="blue"/></dependencies>
      <files><folder source="2" destination="archive/pc/mod"/></files>
    </pattern></patterns></conditionalFileInstalls></config>`;
  const download = zip({
    'Coat/fomod/ModuleConfig.xml': Buffer.from(`\ufeff${config}`, 'utf16le'),
    'Coat/Core/r6/tweaks/z.yaml': TWEAK,
    'Coat/1/red.archive': holding('red'),
    'Coat/2/z.archive': holding('blue'),
    'Coat/3/hood.archive': holding('hood'),
  });

  test('names its options as its installer does', async () => {
    await expect(open('a.zip', download)).rejects.toMatchObject({
      options: ['Colour/Red', 'Colour/Black & blue', 'Extras/Hood'],
    });
    await expect(open('a.zip', download, '#Red#Black & blue')).rejects.toThrow(/takes only one/);
  });

  test.each([
    ['#Red', ['red'], []],
    ['#black & blue', ['blue'], []],
    ['#Hood', ['hood', 'red'], ['options-left-out']],
  ])('installs %s with the required files', async (options, copies, notes) => {
    const install = await open('a.zip', download, options);
    expect([await copiesOf(install), codes(install)]).toEqual([copies, notes]);
    expect(install.tweakFiles).toHaveLength(1);
  });
});

describe('files that the game will not find', () => {
  const mount = (files) => mountInstall({ mods: [memoryFolder('m', fileMap(files))] });

  test.each([
    ['r6/tweak/a.yaml', 'folder'],
    ['r6/tweaks/a.yaml.txt', 'extension'],
    ['archive/pc/mod/a.yml', 'folder'],
    ['a.yaml', 'folder'],
    ['r6/tweaks/a.xl', 'folder'],
    ['archive/pc/mod/a.xl.txt', 'extension'],
  ])('%s is noted', async (path, cause) => {
    const files = { 'archive/pc/mod/z.archive': holding(''), 'r6/audioware/a.yaml': 'sfx: {}' };
    const { notes } = await mount({ ...files, [path]: TWEAK });
    expect(notes).toMatchObject([{ code: 'file-misplaced', file: `m/${path}`, mod: 'm', cause }]);
  });

  test('a project is packed as WolvenKit packs it', async () => {
    const install = await mount({
      'source/archive/shared.txt': 'mod',
      'source/resources/config/a.xl': '',
      'source/resources/archive/pc/mod/deep/b.xl': '',
      'source/resources/m.yaml': TWEAK,
    });
    expect([install.xlFiles.length, install.tweakFiles.length]).toEqual([2, 0]);
    expect(install.notes).toMatchObject([{ code: 'file-misplaced', belongs: 'r6/tweaks' }]);
    expect(install.depot.has(depotHash('shared.txt'))).toBe(true);
  });

  test('a folder past the limit of depth is noted', async () => {
    const { notes } = await mount({ [`r6/tweaks/${'a/'.repeat(60)}z.yaml`]: encodeText(TWEAK) });
    expect(notes).toMatchObject([{ code: 'folder-unreadable', cause: 'limit', mod: 'm' }]);
  });
});
