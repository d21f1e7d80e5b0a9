import { writeMaterial, writeTweakDb } from '@v/formats/write';
import { memoryFile, memoryFolder, mountGame } from '@v/resolver';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkMod, summarize, toHtml, toMatrix } from '../src/index.js';
import {
  archive,
  checkCoat,
  classic,
  coat,
  edit,
  FEMALE,
  folder,
  MALE,
  material,
  mesh,
  onBody,
  packed,
  project,
  REFIT,
  shaped,
  tube,
  wornOn,
} from '@v/test-support/coat';

const codes = ({ findings }) => findings.map(({ severity, code }) => `${severity} ${code}`);
const names = ({ unchecked }) => unchecked.map(({ name }) => name);

describe('states', () => {
  test('equal faults merge, and name only what tells their states apart', async () => {
    const { findings } = await checkCoat((mod) => delete mod.resources[MALE]);
    expect(findings).toMatchObject([
      { items: ['Items.coat_red', 'Items.coat_blue'], states: ['male'], names: [MALE] },
    ]);
  });

  test('a fault of one camera and one gender is found there alone', async () => {
    const { findings } = await checkCoat(
      classic,
      (mod) => (mod.root.appearances[0].name += '&TPP'),
    );
    expect(findings).toMatchObject([{ code: 'suffix-gap', states: ['female, camera=fpp'] }]);
  });

  test('bodies are inferred from file names, and another family of meshes is none', async () => {
    const { findings } = await checkCoat((mod) => {
      for (const body of ['ebb_rb', 'hood_base_body', 'hood_lush']) {
        mod.resources[FEMALE.replace('base_body', body)] = mesh('female', undefined, {
          appearances: { red: ['red'] },
        });
      }
    });
    expect(findings).toMatchObject([{ items: ['Items.coat_blue'], states: ['body=ebb_rb'] }]);
  });

  test('footwear is only tried with the feet that it sets', async () => {
    const report = await checkCoat(wornOn('Foot', 's1_shoes&gender=w'), (mod) => {
      mod.drawable.geometry = '*coat\\meshes\\{feet}.mesh';
      mod.resources['coat\\meshes\\lifted.mesh'] = mesh('female');
    });
    expect(codes(report)).toEqual([]);
  });
});

describe('what is designed is no fault', () => {
  test.each([
    [
      'a state that no definition fits',
      (mod) => (mod.definition.name += '&camera=tpp'),
      'app-definition-missing',
    ],
    [
      'an optional mesh',
      (mod) => ((mod.drawable.geometry += '?'), delete mod.resources[MALE]),
      'base-body-missing',
    ],
    [
      'a body without a refit',
      (mod) => (mod.others = [folder('body', { 'body.xl': 'player:\n  bodyTypes: Angel' })]),
      'refit-missing',
    ],
  ])('%s', async (_, change, code) => {
    expect(codes(await checkCoat(change))).toEqual([`info ${code}`]);
  });

  test.each([
    [
      'a template that its clones complete',
      (mod) =>
        (mod.yaml = `Items.template:\n  $base: Items.GenericOuterChestClothing\n  entityName: coat\n  displayName: coat_red\n${mod.yaml.replace('GenericOuterChestClothing', 'template')}`),
    ],
    [
      'a spare copy of a mesh',
      (mod) => (mod.resources[FEMALE.replace('.mesh', '_old.mesh')] = mesh('male')),
    ],
    [
      'a body that is linked to another',
      (mod) => (mod.xl += `  link:\n    ${REFIT}: [${REFIT.replace('lush', 'angel')}]\n`),
    ],
    [
      "a mesh that is a copy of the game's",
      (mod) => (
        delete mod.resources[MALE],
        (mod.xl += `  copy:\n    base\\characters\\coat.mesh: ${MALE}\n`)
      ),
    ],
    ["TweakXL's conditions", (mod) => (mod.yaml += 'Items.coat_red:\n  $game: ">=2.0"\n')],
  ])('%s', async (_, change) => {
    expect(codes(await checkCoat(change))).toEqual([]);
  });

  test('a lost material of a masked chunk is no error', async () => {
    const report = await checkCoat((mod) => {
      mod.drawable.chunkMask = 1n;
      mod.resources[MALE] = mesh(
        'male',
        [1, 2].map(() => tube({ squeeze: 0.008 })),
      );
      mod.resources[MALE].appearances.red[1] = 'gone';
    });
    expect(codes(report)).toEqual(['warning chunk-material-missing']);
  });

  test('conditional copies of a component share an id', async () => {
    const report = await checkCoat((mod) =>
      mod.part.components.push({ ...mod.component, name: 't2_coat&camera=fpp' }),
    );
    expect(codes(report)).toEqual([]);
  });
});

describe('without a game', () => {
  test.each([
    ['the game', 'base\\characters\\common\\blue.mi'],
    ['a framework', 'archive_xl\\common\\null.mi'],
    ['another mod', 'library\\materials\\silk.mi'],
  ])('a file of %s is unchecked', async (_, path) => {
    const report = await checkCoat((mod) => (mod.resources['coat\\blue.mi'] = material(path)));
    expect(codes(report)).toEqual([]);
    expect(names(report)).toContain(path);
  });

  test("an item based on one of the game's is still followed", async () => {
    const based = edit('yaml', 'GenericOuterChestClothing', 'Jacket_01_basic_01');
    const report = await checkCoat(based);
    expect([codes(report), names(report)]).toEqual([
      [],
      expect.arrayContaining(['Items.Jacket_01_basic_01']),
    ]);
    expect(codes(await checkCoat(based, (mod) => delete mod.resources[MALE]))).toEqual([
      'warning base-body-missing',
    ]);
  });

  test("records that are not clothing, or that use the game's entities, are left alone", async () => {
    const report = await checkCoat((mod) => {
      mod.yaml += 'Character.tailor:\n  $base: Character.Vendor\n  appearanceName: coat_\n';
      mod.yaml +=
        'Items.Q001_Pants:\n  entityName: player_legs_item\n  appearanceName: l1_pants_\n';
    });
    expect([codes(report), names(report)]).toEqual([
      [],
      expect.arrayContaining(['player_legs_item']),
    ]);
  });

  test("a refit of another mod's item is sound by itself", async () => {
    const { resources, xl } = coat();
    const files = {
      'refit.archive': archive({ [REFIT]: resources[REFIT] }),
      'refit.xl': xl.slice(xl.indexOf('resource:')),
    };
    const report = await checkMod({ mods: [folder('refit', files)] });
    expect([codes(report), names(report)]).toEqual([[], [FEMALE]]);
  });

  test("a mesh that ArchiveXL's own bundle patches is not judged", async () => {
    const scoped = edit('xl', `  patch:\n    ${FEMALE}:`, '  scope:\n    player_wa_hair.mesh:');
    expect(codes(await checkCoat(scoped))).toEqual([]);
  });

  test('clipping is left unchecked', async () => {
    const report = await checkCoat((mod) => (mod.clipping = true));
    expect(report.clipping).toEqual([]);
    expect(summarize(report).at(-1)).toMatch(/female .no body is at hand/);
  });
});

describe('with a game', () => {
  const base = {
    name: 'Items.GenericOuterChestClothing',
    type: 'Clothing',
    flats: { placementSlots: ['array:TweakDBID', ['AttachmentSlots.Torso']] },
  };
  const template = { kind: 'template', name: 'cloth', canBeMasked: false, values: {} };
  const game = folder('game', {
    'archive/pc/content/basegame.archive': archive({
      'base\\materials\\cloth.mt': writeMaterial(template),
      'base\\gameplay\\icons.xbm': Uint8Array.of(0),
    }),
    'r6/cache/tweakdb.bin': writeTweakDb([base]),
  });
  const inGame = async (change?) => {
    const mod = coat();
    change?.(mod);
    const broken = folder('broken', { 'broken.xl': 'factories: nowhere.csv\n\tx' });
    return checkMod(await mountGame({ game, mods: [folder('coat', packed(mod)), broken] }), {
      mod: 'coat',
    });
  };

  test("nothing is unchecked, and another mod's faults are not this one's", async () => {
    expect(await inGame()).toMatchObject({ findings: [], unchecked: [], game: 'game' });
  });

  test("the game's files and records can be missing", async () => {
    const lost = (mod) => (mod.resources['coat\\blue.mi'] = material('base\\materials\\silk.mt'));
    expect(codes(await inGame(lost))).toEqual(['error material-resource-wrong']);
    expect(codes(await inGame(edit('yaml', 'GenericOuterChestClothing', 'Jacket_99')))).toEqual([
      'error record-base-unknown',
    ]);
  });
});

describe('forms of a mod', () => {
  const broken = () => {
    const mod = coat();
    delete mod.resources['coat\\blue.mi'];
    mod.drawable.skinning = 'dangle';
    return mod;
  };

  test.each([
    ['a project', () => project(broken())],
    ['an archive that lists no paths', () => packed(broken(), { names: false })],
    [
      'texts with a BOM and CRLF',
      () =>
        packed({
          ...broken(),
          xl: `\ufeff${coat().xl.replaceAll('\n', '\r\n')}`,
          yaml: `\ufeff${coat().yaml.replaceAll('\n', '\r\n')}`,
        }),
    ],
  ])('%s gives the findings of the packed mod', async (_, files) => {
    const [expected, actual] = await Promise.all(
      [packed(broken()), files()].map((one) => checkMod({ mods: [folder('coat', one)] })),
    );
    const sorted = ({ findings }) => findings.map((one) => JSON.stringify(one)).sort();
    expect(expected.findings).toHaveLength(3);
    expect(sorted(actual)).toEqual(sorted(expected));
  });

  test('an archive that does not open is bad input', async () => {
    const mods = [memoryFile('coat.archive', new Uint8Array(100))];
    await expect(checkMod({ mods })).rejects.toMatchObject({
      name: 'InstallError',
      file: 'coat.archive',
    });
  });

  test('each resource is read once', async () => {
    const reads = [];
    const counting = (entry) =>
      entry.kind === 'folder'
        ? { ...entry, list: async () => (await entry.list()).map(counting) }
        : { ...entry, read: () => (reads.push(entry.name), entry.read()) };
    const files = project(coat());
    await checkMod({ mods: [counting(memoryFolder('coat', Object.entries(files)))] });
    expect(reads.sort()).toEqual(
      Object.keys(files)
        .map((path) => path.split('/').at(-1))
        .sort(),
    );
  });

  test('damage to any one file gives findings, and never an exception', async () => {
    const files = Object.entries(project(coat()));
    const damage = fc.tuple(
      fc.nat(files.length - 1),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 }),
    );
    const survives = async ([index, bytes]) => {
      const [path, sound] = files[index];
      const damaged = sound.slice();
      for (const [at, value] of bytes) damaged[at % Math.min(damaged.length, 3000)] = value;
      const report = await checkMod({
        mods: [folder('coat', { ...Object.fromEntries(files), [path]: damaged })],
      });
      expect(JSON.parse(JSON.stringify(report))).toEqual(report);
    };
    await fc.assert(fc.asyncProperty(damage, survives), {
      numRuns: Number(process.env.CHECK_RUNS ?? 80),
    });
  });

  test('a check can be stopped', async () => {
    const signal = AbortSignal.abort(new Error('stop'));
    await expect(checkMod({ mods: [folder('coat', packed(coat()))] }, { signal })).rejects.toThrow(
      'stop',
    );
  });
});

describe('reports', () => {
  test('the matrix has the area and depth of skin that shows', async () => {
    const { clipping } = await checkCoat(
      onBody,
      shaped(() => tube({ radius: 0.144 })),
    );
    const { poses, rows } = toMatrix(clipping);
    expect([poses, rows.length]).toEqual([['bind pose'], 1]);
    const [{ areaCm2, depthMm }] = rows[0].cells;
    // The band of the body that the coat lies under, 6 mm down.
    expect(areaCm2 / (2 * Math.PI * 15 * 40)).toBeCloseTo(1, 1);
    expect(depthMm).toBeCloseTo(6, 0);
  });

  test("the page keeps a mod's text as text, and loads nothing", async () => {
    const report = await checkCoat(
      onBody,
      edit('yaml', 'entityName: coat', 'entityName: <script>"x"</script>'),
    );
    const page = toHtml({ ...report, mod: '<img src=x>' });
    expect(page).toContain('&#60;script&#62;&#34;x&#34;');
    expect(page).not.toMatch(/<script|<img|https?:/);
  });
});
