import { writeAppearances, writeTweakDb } from '@v/formats/write';
import { InstallError, memoryFolder } from '@v/resolver';
import {
  archive,
  checkCoat,
  classic,
  coat,
  edit,
  FEMALE,
  folder,
  MALE,
  mesh,
  packed,
  REFIT,
  shaped,
  tube,
} from '@v/test-support/coat';
import { describe, expect, test } from 'vitest';
import { checkMod, toHtml } from '../src/index.js';
import { all, set, without } from './changes.js';

const codes = ({ findings }) => findings.map(({ severity, code }) => `${severity} ${code}`);
const checkFiles = (files) => checkMod({ mods: [folder('coat', files)] });

const stripped = (chunks?) => mesh('female', chunks, { appearances: {}, materials: {} });

/** Forty meshes in a scope, which one patch fills. */
const scoped = (source, chunks?) => (mod) => {
  const paths = Array.from({ length: 40 }, (_, at) => FEMALE.replace('base_body', `body${at}`));
  for (const path of paths) mod.resources[path] = stripped(chunks);
  mod.files['archive/pc/mod/many.xl'] =
    `resource:\n  scope:\n    many.mesh: [${paths}]\n  patch:\n    ${source}: [many.mesh]\n`;
};

describe('one cause gives one finding', () => {
  test.each([
    ['a dead patch over a scope', scoped('coat\\gone.mesh'), 'error patch-or-link-dead'],
    [
      'vertices that a patch gives to many meshes',
      all(scoped(FEMALE, []), (mod) => (mod.resources[FEMALE].chunks[0].lodMask = 0)),
      'error render-mask-wrong',
    ],
    ['a misspelt patch key', edit('xl', 'patch:', 'patches:'), 'error control-file-invalid'],
    [
      'a patch that cannot be read',
      all(
        scoped('coat\\patch.mesh'),
        (mod) => (mod.resources['coat\\patch.mesh'] = new Uint8Array(4)),
      ),
      'error variant-mesh-missing',
    ],
    [
      'many lines that name a renamed folder',
      (mod) =>
        (mod.xl += [...'abcdefgh'].map((name) => `      - coat\\old\\${name}.mesh\n`).join('')),
      'warning patch-or-link-dead',
    ],
    ['an unknown language', edit('xl', 'en-us', 'en-US'), 'warning control-file-invalid'],
    [
      'an unknown $type',
      edit('yaml', '$base: Items.GenericOuterChestClothing', '$type: Clothes'),
      'error control-file-invalid',
    ],
    [
      'a field that TweakXL drops',
      (mod) =>
        (mod.yaml +=
          'Items.cape:\n  $base: Items.GenericOuterChestClothing\n  appearanceName: coat_!red\nItems.cape.entityName: coat\n'),
      'error control-file-invalid',
    ],
  ])('%s', async (_, change, expected) => {
    const report = await checkCoat(change);
    expect(codes(report)).toEqual([expected]);
    expect(report.findings[0].files).toHaveLength(1);
  });

  test('a renamed top folder is one finding', async () => {
    const report = await checkCoat((mod) => {
      const moved = Object.entries(mod.resources).map(([path, one]) => [`new_${path}`, one]);
      mod.resources = Object.fromEntries(moved);
    });
    expect(codes(report)).toEqual(['error factory-unregistered']);
    expect(report.findings[0].fix).toContain('new_coat\\ to coat\\');
  });

  test('the same fault in many files is one finding, and the page lists them all', async () => {
    const report = await checkCoat(scoped(FEMALE, [tube()]));
    const [{ files }] = report.findings;
    expect([codes(report), files.length]).toEqual([['warning support-absent'], 40]);
    const page = toHtml(report);
    expect(files.filter((file) => !page.includes(file))).toEqual([]);
    expect(page).not.toMatch(/\d+ more/);
  });
});

describe('items that vanish', () => {
  const { 'r6/tweaks/coat.yaml': yaml, ...rest } = packed(coat());

  test.each([
    ['r6/tweak/coat.yaml', /r6\/tweaks/],
    ['r6/tweaks/coat.yaml.txt', /\.yaml/],
    ['r6/tweaks/coat.txt', /\.yaml/],
    [`r6/tweaks/${'deep/'.repeat(80)}coat.yaml`, /shallower/],
  ])('a tweak file at %s', async (path, fix) => {
    expect((await checkFiles({ ...rest, [path]: yaml })).findings).toMatchObject([
      { code: 'control-file-invalid', severity: 'error', fix: expect.stringMatching(fix) },
    ]);
  });

  test.each([
    ['own', 'list'],
    ['coat.yaml', 'read'],
  ])('the system refuses %s', async (name, method) => {
    const refusing = (entry) => {
      const refuse = () =>
        Promise.reject(new InstallError('unreadable', entry.location, 'permission denied'));
      if (entry.name === name) return { ...entry, [method]: refuse };
      return entry.kind === 'folder'
        ? { ...entry, list: async () => (await entry.list()).map(refusing) }
        : entry;
    };
    const files = Object.entries({ ...rest, 'r6/tweaks/own/coat.yaml': yaml });
    const { findings } = await checkMod({ mods: [refusing(memoryFolder('coat', files))] });
    expect(findings).toMatchObject([
      { severity: 'error', fix: expect.stringContaining('right to read') },
    ]);
  });

  test('a factory that no record uses is a warning', async () => {
    expect(codes(await checkCoat((mod) => (mod.yaml = '')))).toEqual([
      'warning control-file-invalid',
    ]);
  });

  test("an entityName that the mod's factory lacks is at least a warning", async () => {
    const report = await checkCoat(
      edit('yaml', 'entityName: coat', 'entityName: trench_factory'),
      edit('yaml', 'coat_!', 'trench_!'),
    );
    expect(codes(report)).toEqual(['warning factory-row-broken']);
  });
});

describe('a refit add-on is checked through its parent', () => {
  const ANGEL = REFIT.replace('lush', 'angel');
  const checkAddOn = (files) =>
    checkMod({
      mods: [
        folder('coat', packed(coat())),
        folder('angel', { 'angel.archive': archive({ [ANGEL]: stripped() }), ...files }),
      ],
    });

  test('without its patch it has no appearances', async () => {
    expect((await checkAddOn({})).findings).toMatchObject([
      { code: 'mesh-no-appearances', severity: 'error', file: ANGEL, states: ['body=angel'] },
    ]);
  });

  test('its parent may be installed in the game', async () => {
    const game = folder('game', {
      ...packed(coat()),
      'archive/pc/content/basegame.archive': archive({}),
      'r6/cache/tweakdb.bin': writeTweakDb([
        { name: 'Items.GenericOuterChestClothing', type: 'Clothing', flats: {} },
      ]),
    });
    const mods = [folder('angel', { 'angel.archive': archive({ [ANGEL]: stripped() }) })];
    expect(await checkMod({ game, mods })).toMatchObject({
      counts: { items: 2 },
      findings: [{ code: 'mesh-no-appearances', fix: expect.stringContaining(FEMALE) }],
    });
  });

  test('in another folder it never loads', async () => {
    const files = { 'angel.archive': archive({ [ANGEL.replace('meshes', 'mesh')]: stripped() }) };
    expect(codes(await checkAddOn(files))).toEqual(['warning body-tag-mismatch']);
  });

  test('with its patch it is sound', async () => {
    const xl = `resource:\n  patch:\n    ${FEMALE}: [${ANGEL}]\n`;
    expect(codes(await checkAddOn({ 'angel.xl': xl }))).toEqual([]);
  });
});

describe('no false words', () => {
  test('a blanked .app is not called a material', async () => {
    const { findings } = await checkCoat(
      (mod) => (mod.resources['base\\characters\\stub.app'] = new Uint8Array(4)),
    );
    expect(findings).toMatchObject([{ code: 'app-definition-missing' }]);
  });

  test('an item with only a feminine component does draw something', async () => {
    expect(codes(await checkCoat(set('component', { name: 't2_coat&gender=w' })))).toEqual([]);
  });

  test('a classic mod for one gender is no error', async () => {
    const report = await checkCoat(
      classic,
      without(MALE),
      (mod) => mod.root.appearances.pop(),
      (mod) => mod.definitions.pop(),
    );
    expect(codes(report)).toEqual(['warning suffix-gap']);
  });

  test('a mesh that the .xl file names was meant to be there', async () => {
    const report = await checkCoat(without(MALE), (mod) => (mod.xl += `      - ${MALE}\n`));
    expect(codes(report)).toContain('error base-body-missing');
  });

  test("a name's key is not mended with the description's", async () => {
    const { findings } = await checkCoat(
      edit('yaml', '  displayName', '  localizedDescription: coat_blue_d\n  displayName'),
      (mod) => (mod.texts[1].secondaryKey = 'coat_blue_d'),
    );
    expect(findings).toMatchObject([{ field: 'displayName', near: [] }]);
  });

  test('offsets that are all zero do not make the one mesh without any the odd one out', async () => {
    const zero = () => ({
      ...tube({ squeeze: 1 }),
      garment: {
        ...tube({ squeeze: 1 }).garment,
        offsets: new Float32Array(tube().positions.length),
      },
    });
    const { findings } = await checkCoat(
      shaped(zero),
      (mod) => (mod.resources[REFIT].chunks = [tube()]),
    );
    expect(findings.map(({ file }) => file).sort()).toEqual([FEMALE, MALE, REFIT].sort());
    expect(findings.filter(({ message }) => message.includes('unlike'))).toEqual([]);
  });

  test('a classic item may use {gender} and {body}', async () => {
    const report = await checkCoat(
      edit('yaml', 'coat_!$(colour)', 'coat_'),
      set('root', { visualTags: [] }),
      set('drawable', { meshAppearance: 'red' }),
    );
    expect(codes(report)).toEqual([]);
  });
});

describe('patches that ArchiveXL mishandles', () => {
  const patch = (source, target, resource) => (mod) => {
    mod.resources[source] = resource;
    mod.xl += `    ${source}: [${target}]\n`;
  };

  test('a second patch cannot extend a definition that the first added', async () => {
    const adding = (...partsValues) =>
      writeAppearances({ definitions: [{ name: 'coat_', partsValues }] });
    const { findings } = await checkCoat(
      set('definition', { name: 'other' }),
      (mod) => (mod.resources['coat\\belt.ent'] = { components: [] }),
      patch('coat\\a.app', 'coat\\coat.app', adding('coat\\part.ent')),
      patch('coat\\b.app', 'coat\\coat.app', adding('coat\\belt.ent')),
    );
    expect(findings).toMatchObject([{ code: 'patch-or-link-dead', severity: 'warning' }]);
  });

  test('tags for an entity with no schema are likely to crash', async () => {
    const report = await checkCoat(
      set('part', { lacksTagSchema: true }),
      patch('coat\\tags.ent', 'coat\\part.ent', { visualTags: ['Large'] }),
    );
    expect(codes(report)).toEqual(['error patch-or-link-dead']);
  });
});
