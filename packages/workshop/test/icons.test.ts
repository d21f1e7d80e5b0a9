import { readCr2w, readInkAtlas, readMaterialResource, RedObject } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { decodeTexture } from '@v/formats/pixels';
import { memoryFile, memoryFolder } from '@v/resolver';
import { mountWithoutGame } from '@v/resolver/internal';
import { diskEntry } from '@v/resolver/node';
import {
  classic,
  coat,
  edit,
  FEMALE,
  folder,
  MALE,
  mesh,
  packed,
  tube,
  wornOn,
} from '@v/test-support/coat';
import { corpusBytes, corpusPath, hasCorpus } from '@v/test-support/corpus';
import { icons } from '@v/workshop';
import { checkMod } from '@v/check';
import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { packAtlases } from '../src/icons/atlas.js';

const SIZE = 16;

/** Each picture is an off-centre bar, solid above and faint below, whose red is its number. */
function camera(notes = []) {
  const shots = [];
  const takePicture = async (shot) => {
    const { width, height } = shot;
    const data = new Uint8Array(width * height * 4);
    const red = 4 * shots.push(shot);
    for (let y = 0; y < 24; y++)
      for (let x = 2; x < 14; x++) data.set([red, 200, 0, y < 12 ? 255 : 102], (y * width + x) * 4);
    return { png: encode({ width, height, data }), notes };
  };
  return { shots, takePicture };
}

async function made(changes = [], options = {}) {
  const mod = coat();
  for (const change of changes) change(mod);
  const { shots, takePicture } = camera();
  const own = packed(mod);
  const result = await icons({ input: folder('coat', own), size: SIZE, takePicture, ...options });
  // The mod goes last, as `vbody check MOD --mod ADD_ON` mounts it.
  const mods = [memoryFolder('add-on', result.files), folder('coat', own)];
  return { ...result, shots, mods, game: await mountWithoutGame({ mods }) };
}

const oneGender = (mod) => delete mod.resources[MALE];
const texel = ({ width, data }, x, y) => [0, 1, 2, 3].map((c) => data[(y * width + x) * 4 + c]);
const codes = ({ notes }) => notes.map(({ code }) => code);

/** The icon that the game would cut out for a record, with its top row first. */
async function shown({ game }, name) {
  const record = game.install.tweaks.record(`UIIcon.${name}`);
  const atlas = await game.resources.decode(
    record.get('atlasResourcePath', 'resource').path,
    readInkAtlas,
  );
  const { rect } = atlas.parts.find((part) => part.name === record.get('atlasPartName', 'name'));
  const { texture } = await game.resources.decode(atlas.texture, readMaterialResource);
  const sheet = decodeTexture(texture);
  const [left, top] = [rect[0] * sheet.width, rect[1] * sheet.height].map(Math.round);
  return (x, y) => texel(sheet, left + x, sheet.height - 1 - top - y);
}
const iconPath = ({ game }, record) => game.install.tweaks.record(record).get('iconPath', 'name');

describe('the add-on', () => {
  test('leads each variant to its own picture: centred, upright and premultiplied', async () => {
    const result = await made([oneGender]);
    expect([...result.files.keys()]).toEqual([
      'archive/pc/mod/coat_icons.archive',
      'r6/tweaks/^coat_icons.yaml',
      'icons/sheet-1.png',
      'icons/coat_red.png',
      'icons/coat_blue.png',
    ]);
    for (const { record, png } of result.icons) {
      const red =
        4 + 4 * result.shots.findIndex(({ figure }) => figure.parts[0].planned.owner === record);
      const at = await shown(result, iconPath(result, record));
      expect([at(8, 3), at(8, 12)]).toEqual([
        [red, 200, 0, 255],
        [Math.round(0.4 * red), 80, 0, 102],
      ]);
      expect([3, 5, 10, 12].map((x) => at(x, 3)[3])).toEqual([0, 255, 255, 0]);
      expect(texel(decode(result.files.get(png)), 8, 12)).toEqual([red, 200, 0, 102]);
    }
  });

  test.each(['coat.yaml', '^zz.yaml', '_mine/^coat.yaml'])(
    'wins over the iconPath of %s',
    async (name) => {
      const move = (mod) => {
        mod.files[`r6/tweaks/${name}`] = `${mod.yaml}  iconPath: old\n`;
        mod.yaml = '';
      };
      const result = await made([oneGender, move]);
      expect(iconPath(result, 'Items.coat_red')).toBe('coat_icons_coat_red');
    },
  );

  test('leaves check no missing icon, and nothing new to find', async () => {
    const found = async (mods) => (await checkMod({ mods })).findings.map(({ code }) => code);
    const { mods } = await made([
      edit('yaml', 'icons.inkatlas', 'gone.inkatlas'),
      edit('yaml', '  entityName', '  appearanceSuffixes: []\n  iconPath: old\n  entityName'),
    ]);
    expect(await found(mods.slice(1))).toEqual(['label-or-icon-missing']);
    expect(await found(mods)).toEqual([]);
  });

  test('takes more sheets when one is full', () => {
    const blank = { width: 1, height: 1, data: new Uint8Array(4) };
    const { places } = packAtlases(new Map(['a', 'b'].map((name) => [name, blank])), 1025, 'x');
    expect([...places.values()].map(({ atlas }) => atlas)).toEqual([
      'x_1.inkatlas',
      'x_2.inkatlas',
    ]);
  });
});

describe('genders', () => {
  const suffixes = (list) =>
    edit('yaml', '  entityName', `  appearanceSuffixes: [${list}]\n  entityName`);
  const GENDER = 'itemsFactoryAppearanceSuffix.Gender';

  test('a dynamic item gets the records that the game looks up', async () => {
    const result = await made();
    const record = result.game.install.tweaks.record('Items.coat_red');
    expect(record.get('iconPath', 'name')).toBe('');
    expect(record.get('appearanceSuffixes', 'records')).toMatchObject([{ name: GENDER }]);
    for (const [gender, suffix] of [
      ['female', 'Female'],
      ['male', 'Male'],
    ]) {
      const [red] = (await shown(result, `clothing_coat_coat_red_${suffix}_`))(8, 3);
      expect(result.shots[red / 4 - 1].figure.plan).toMatchObject({
        gender,
        parts: [{ meshAppearance: 'red' }],
      });
    }
  });

  test('a classic item keeps its suffixes, and records that look alike share a picture', async () => {
    const result = await made([
      classic,
      suffixes(`${GENDER}, itemsFactoryAppearanceSuffix.Camera`),
    ]);
    expect(result.shots).toHaveLength(2);
    expect(result.game.install.tweaks.recordsOfType('UIIcon').map(({ name }) => name)).toEqual(
      ['Female_TPP', 'Female_FPP', 'Male_TPP', 'Male_FPP'].map(
        (end) => `UIIcon.clothing_coat_coat__${end}_`,
      ),
    );
  });

  test.each([
    ['unknown suffixes', classic],
    ['an appended suffix', suffixes(`!append ${GENDER}`)],
  ])('with %s, both get the feminine icon and a note', async (_, change) => {
    const result = await made([change]);
    expect(iconPath(result, 'Items.coat_red')).toBe('coat_icons_coat_red_female');
    expect(codes(result)).toContain('icon-ungendered');
  });

  test('one mesh for both makes one icon', async () => {
    const { icons: reports } = await made([(mod) => (mod.drawable.geometry = FEMALE)]);
    expect(reports.map(({ gender }) => gender)).toEqual([undefined, undefined]);
  });
});

describe('framing', () => {
  const moved = (chunk, x) => ({
    ...chunk,
    positions: chunk.positions.map((value, at) => value + (at % 3 ? 0 : x)),
  });
  const shot = async (...changes) => (await made([oneGender, ...changes])).shots[0];

  test('goes by the kind', async () => {
    expect(Math.abs((await shot()).view.azimuth)).toBeLessThan(20);
    expect(Math.abs((await shot(wornOn('Foot', 's1_coat'))).view.azimuth)).toBeGreaterThan(45);
    expect((await shot(edit('yaml', 'TorsoOuter', 'Back'))).view.azimuth).toBeGreaterThan(150);
  });

  test('takes what hangs below the chin for a necklace, though its area is the face', async () => {
    const worn = (from) => (mod) => {
      mod.yaml = mod.yaml.replace('TorsoOuter', 'Head');
      mod.resources[FEMALE] = mesh('female', [tube({ from, to: from + 0.1 })]);
    };
    expect([(await shot(worn(1.4))).view.azimuth, (await shot(worn(1.65))).view.azimuth]).toEqual([
      0, -35,
    ]);
  });

  test('faces a patch', async () => {
    const whole = tube();
    const isRight = (at) => whole.positions[3 * whole.indices[at - (at % 3)]] > 0.13;
    const patch = { ...whole, indices: whole.indices.filter((_, at) => isRight(at)) };
    const { view } = await shot((mod) => (mod.resources[FEMALE] = mesh('female', [patch])));
    expect(Math.abs(view.azimuth - 90)).toBeLessThan(10);
  });

  test('takes one of a pair that lies far apart', async () => {
    const cuffs = [-0.5, 0.5].map((x) => moved(tube({ radius: 0.04, to: 1.1 }), x));
    const { frame } = await shot((mod) => (mod.resources[FEMALE] = mesh('female', cuffs)));
    expect(frame.min[0]).toBeCloseTo(0.46);
  });

  test("leaves out V's own skin", async () => {
    const geometry = 'coat\\l0_000_pwa_base__cs_flat.mesh';
    const { figure } = await shot((mod) => {
      mod.resources[geometry] = mesh('female');
      mod.part.components.push({
        name: 'l0_feet',
        id: 7n,
        drawable: { ...mod.drawable, geometry },
      });
    });
    expect(figure.parts.map(({ planned }) => planned.component)).toEqual(['t2_coat']);
  });
});

describe('what it cannot draw', () => {
  test('an item with no mesh keeps its icon, and the note gives the cause', async () => {
    const lost =
      'Items.hat: { $base: Items.GenericHeadClothing, entityName: hat, appearanceName: hat_ }\n';
    const result = await made([(mod) => (mod.yaml += lost)]);
    expect(result.notes[0]).toMatchObject({ code: 'icon-skipped', record: 'Items.hat' });
    expect(result.notes[0].message).toMatch(/factory/);
    expect(iconPath(result, 'Items.hat')).toBeUndefined();
  });

  test("stand-in colours make one note for the game's files, and one for the mod's", async () => {
    const files = ['base\\surfaces\\denim.mltemplate', 'coat\\logo.xbm'];
    const { takePicture } = camera([{ code: 'material-stand-in', files, message: '' }]);
    const { notes } = await made([], { takePicture });
    const records = ['Items.coat_red', 'Items.coat_blue'];
    expect(notes).toMatchObject([
      ...files.map((file) => ({ code: 'icon-stand-ins', files: [file], records })),
      { code: 'permission' },
    ]);
  });

  test.each([
    ['no-garment', { input: memoryFile('a.mesh', new Uint8Array()) }],
    ['no-garment', { input: folder('empty', { 'r6/tweaks/a.yaml': 'A.b: 1\n' }) }],
    [
      'no-garment',
      {
        takePicture: async () => ({
          png: encode({ width: 1, height: 1, data: new Uint8Array(4) }),
          notes: [],
        }),
      },
    ],
    ['bad-picture', { size: 4096 }],
  ])('%s is an error', (code, options) =>
    expect(made([], options)).rejects.toMatchObject({ code }),
  );
});

describe.skipIf(!hasCorpus)('beside real icons', () => {
  /** Every stored field as `path: type`, with the value of those that are settings. */
  const fieldsOf = (object, path = '') =>
    object.fields.flatMap(({ name, type }) => {
      const values = [object.get(name)].flat();
      const isSetting = /setup|Platform|version|flags|Alignment|Count/.test(path + name);
      if (!(values[0] instanceof RedObject))
        return `${path}${name}: ${type} ${isSetting ? values : ''}`;
      const inner = (value, at) => fieldsOf(value, `${path}${name}${name === 'slots' ? at : ''}.`);
      return [
        `${path}${name}: ${type} ${name === 'slots' ? values.length : ''}`,
        ...values.flatMap(inner),
      ];
    });
  const stored = (bytes) => {
    const { root } = readCr2w(bytes, { decompress });
    return { fields: [...new Set(fieldsOf(root))], soft: root.softImports.length };
  };

  test('the streetpunk project gets 46, in files with the fields of published ones', async () => {
    const input = diskEntry(corpusPath('bjbutcher-b4_streetpunkJacket'));
    const result = await icons({ input, decompress, size: SIZE, layout: 'project', ...camera() });
    expect(new Set(result.icons.map(({ record }) => record)).size).toBe(46);
    for (const kind of ['xbm', 'inkatlas']) {
      const real = stored(corpusBytes(new RegExp(`rm_neck_bulletv_l_icons\\.${kind}$`)));
      const [, ours] = [...result.files].find(([path]) => path.endsWith(kind));
      // Uncompressed textures store no `compression`.
      expect(stored(ours)).toEqual({
        ...real,
        fields: real.fields.filter((field) => !field.includes('.compression')),
      });
    }
    const { install } = await mountWithoutGame(
      { mods: [input, memoryFolder('add-on', result.files)] },
      { decompress },
    );
    expect(install.tweaks.dropped).toEqual([]);
  });
});
