import { readFileSync } from 'node:fs';
import { censorRole } from '@v/body-plan';
import { depotHash, readSave } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { describe, expect, it } from 'vitest';
import { corpusBytes, corpusFiles, corpusPath, hasCorpus } from '@v/test-support/corpus';
import { CONSTANTS, loadLooseFiles, memoryFolder, mountGame } from '../src/index.js';
import { diskEntry } from '../src/node.js';
import { fileMap, gameFiles } from '@v/test-support/install-fixtures';
import { itemParts, noteCodes, pack, tinyGameFiles } from '@v/test-support/tiny-game';

const onTinyGame = async (...folders) =>
  mountGame(
    {
      game: fileMap(tinyGameFiles()),
      mods: await Promise.all(folders.map((one) => diskEntry(corpusPath(one)))),
    },
    { decompress },
  );

/** A game that has the real creator resources, with or without Phantom Liberty's, and no more. */
function realCreator(ep1, mods = []) {
  const paths = Object.values(CONSTANTS.creator).map((both) => both[ep1 ? 0 : 1]);
  const resources = paths.map((path) => [
    path,
    corpusBytes(new RegExp(`/${path.split('\\').at(-1)}$`)),
  ]);
  const game = fileMap(
    gameFiles({
      'archive/pc/content/creator.archive': pack(Object.fromEntries(resources), { names: false }),
    }),
  );
  return mountGame({ game, mods }, { decompress });
}

const CREATORS = [false, true].flatMap((ep1) =>
  ['female', 'male'].map((gender) => ({ ep1, gender })),
);

describe.skipIf(!hasCorpus)('the real creator resources', () => {
  it.each(CREATORS)('give the groups, links and censorship roles: %j', async ({ ep1, gender }) => {
    const game = await realCreator(ep1);
    const female = gender === 'female';
    const { groups } = await game.plan({ gender });
    expect(groups.map(({ name }) => name)).toEqual(
      female
        ? [
            'TPP',
            'face',
            'hairs',
            'TPP_Body',
            'genitals',
            'breast',
            'flat_feet',
            'holstered_default_tpp',
            'nails',
          ]
        : [
            'TPP',
            'face',
            'hairs',
            'beards',
            'TPP_Body',
            'genitals',
            'breast',
            'holstered_default',
            'nails',
          ],
    );

    const { options } = await game.describe({
      gender,
      choices: { skin_color: '03_ca_senna_01_honey', genitals: 'genitals_01' },
    });
    const followers = options.filter(
      ({ link, name }) => link === 'skin color' && name !== 'finalSceneBruises',
    );
    expect(new Set(followers.map(({ section }) => section)).size).toBe(3);
    for (const { appearance } of followers)
      expect(appearance.definition).toMatch(/03_ca_senna_01_honey/);

    const role = (name, uncensored?) =>
      censorRole(
        options.find((option) => option.name === name),
        options,
        uncensored,
      ).role;
    const names = ['body_color', 'body_color_censored', 'underpants', 'genitals_01'];
    expect(names.map((name) => role(name))).toEqual(['covered', 'twin', 'cover', 'never']);
    expect(names.map((name) => role(name, true))).toEqual(['plain', 'never', 'never', 'plain']);
    expect(options.filter(({ morph }) => morph)).toEqual([]);
    expect(options.find(({ name }) => name === 'underpants').appearance.definition).toBe(
      `${gender}_001`,
    );
  });

  it('nest switchers, and link the two hands', async () => {
    const choices = {
      makeupLips_type: 2,
      makeupLips_glossy: '03',
      makeupLips_color: 'blue',
      nails_l: 'Long',
      breast: 'Big',
    };
    const { options } = await (await realCreator(true)).describe({ choices });
    expect(options.filter(({ name }) => name.startsWith('makeupLips'))).toMatchObject([
      { name: 'makeupLips_glossy_03', appearance: { definition: expect.stringMatching(/blue/) } },
    ]);
    expect(options.flatMap(({ morph }) => morph?.region ?? [])).toEqual([
      'breast',
      'nails_l',
      'nails_r',
    ]);
  });

  it("take boldBisou's switcher choice, and follow it as far as the corpus has files", async () => {
    const game = await realCreator(true, [await diskEntry(corpusPath('bjbutcher-b4_boldBisou'))]);
    const plan = await game.plan({
      choices: { makeupEyes: 'Your Mod Name', your_eye_makeup_mod: 1 },
    });
    expect(plan.notes.filter(({ part }) => part === 'your_eye_makeup_mod')).toMatchObject([
      {
        code: 'mesh-missing',
        missing: expect.stringMatching(/morphs_makeup_eyes_01\.morphtarget$/),
      },
    ]);
  });

  it("take the ArchiveXL bundle's scopes, and a hair colour for every style", async () => {
    const colours = corpusBytes(/pwa__hair_profiles_ccxl\.ink/);
    const files = {
      'colours.archive': pack({ 'colours.cc': colours }),
      'colours.xl': 'customizations: { female: colours.cc }',
    };
    const mods = [
      await diskEntry(corpusPath('psiberx-cp2077-archive-xl/bundle')),
      memoryFolder('colours', fileMap(files)),
    ];
    const game = await realCreator(true, mods);
    const { options } = await game.describe({
      choices: { hairstyle: '07', hair_color: 'cabana_blue' },
    });
    expect(options.find(({ uiSlot }) => uiSlot === 'hair_color').appearance.definition).toBe(
      'modderinitials_modname_cabana_blue',
    );
    const eyes = options.find(({ name }) => name === 'eyes_color').appearance.app;
    expect(eyes).toMatch(/^archive_xl.*he_000_pwa__basehead\.app$/);
    expect(game.resources.rules.scopes.includes('player_customization.app', depotHash(eyes))).toBe(
      true,
    );
    expect(new Set(noteCodes(game))).toEqual(new Set(['patch-or-link-dead']));
  });
});

describe.skipIf(!hasCorpus)('the real saves', () => {
  it.each([0, 1, 2])(
    'save %i yields its own descriptors, and a note for all that is lacking',
    async (index) => {
      const bytes = new Uint8Array(readFileSync(corpusFiles(/sav\.dat$/)[index]));
      const { creator, equipment } = readSave(bytes);
      const game = await realCreator(true);
      const saved = [creator.head, creator.body, creator.arms].flat();
      const expected = saved.flatMap(({ appearances, morphs }) => [
        ...appearances.map(({ option, app, definition }) => `${option} ${app} ${definition}`),
        ...morphs.map(({ region, target }) => `${region} ${target}`),
      ]);
      const texts = ({ options }) =>
        options.map(({ name, appearance, morph }) =>
          appearance
            ? `${name} ${depotHash(appearance.app)} ${appearance.definition}`
            : `${name} ${morph.target}`,
        );
      const described = await game.describe({ save: bytes });
      expect(new Set(texts(described))).toEqual(new Set(expected));

      // The rows recovered from the save give the same choices when they are made afresh.
      const choices = Object.fromEntries(
        (await game.listOptions({ save: bytes })).map(({ name, value }) => [name, value]),
      );
      const looks = ({ options }) =>
        options.map(({ name, appearance, morph }) => [
          name,
          appearance?.definition.split('__').at(-1),
          morph,
        ]);
      expect(looks(await game.describe({ gender: creator.gender, choices }))).toEqual(
        looks(described),
      );

      const plan = await game.plan({ save: bytes });
      expect([plan.gender, plan.parts]).toEqual([['male', 'male', 'female'][index], []]);
      const lacking = (code) =>
        plan.notes.filter((note) => note.code === code).map(({ part }) => part);
      expect(lacking('app-definition-missing')).toEqual(
        expect.arrayContaining(['body_color', 'underpants', 'eyes_color']),
      );
      const clothes = equipment.filter(({ area }) =>
        game.rules.areas.some(({ name }) => name === area),
      );
      expect(lacking('record-missing').filter(Boolean)).toHaveLength(
        new Set(clothes.flatMap(({ item, visualItem }) => [item, visualItem]).filter(Boolean)).size,
      );
    },
  );
});

describe.skipIf(!hasCorpus)('the real clothing mods', () => {
  it.each([
    ['female', 'pwa'],
    ['male', 'pma'],
  ])('luxCrystals gives a %s V the same part packed and loose', async (gender, body) => {
    const request = { gender, wear: ['Items.b4_luxcrystals_gold'] };
    const packed = await onTinyGame('bjbutcher-b4_luxCrystals/packed');
    const plan = await packed.plan(request);
    const parts = itemParts(plan);
    expect(parts).toMatchObject([
      {
        geometry: `b4_luxcrystals\\mesh\\b4_luxcrystals_${body}_base_body.mesh`,
        meshAppearance: 'gold',
      },
    ]);
    expect(plan.notes).toEqual([]);
    expect(itemParts(await (await onTinyGame('bjbutcher-b4_luxCrystals')).plan(request))).toEqual(
      parts,
    );
    const { mesh, materials } = (await packed.load(plan)).parts.get(parts[0].id);
    expect([mesh.chunks[0].lodMask, materials[0].name]).toEqual([1, 'gold']);
    expect(await packed.listItems()).toContainEqual(
      expect.objectContaining({ label: expect.stringMatching(/^Gilded/), area: 'OuterChest' }),
    );
  });

  it("each of the streetpunk jacket's 11 bodies resolves its own mesh, with the base body's materials", async () => {
    const game = await onTinyGame('bjbutcher-b4_streetpunkJacket');
    const bodies = corpusFiles(/Jacket\/source\/archive\/output\/meshes\/b4_/).map(
      (file) => /jacket_(\w+)\.mesh/.exec(file)[1],
    );
    expect(bodies).toHaveLength(11);
    for (const body of bodies) {
      const plan = await game.plan({ body, wear: ['Items.b4_streetpunkjacket_netwyrm'] });
      const [{ geometry, meshAppearance }] = itemParts(plan);
      expect([geometry, meshAppearance]).toEqual([
        `output\\meshes\\b4_streetpunkjacket_${body}.mesh`,
        'netwyrm',
      ]);
      const { materials } = await game.resolveMaterials(geometry, meshAppearance);
      expect(materials.map((material) => material?.values.MultilayerSetup?.value).join()).toContain(
        'netwyrm',
      );
    }
  });

  it("the game's eye morph target takes its joints from its base mesh, and the bundle's material names", async () => {
    const game = await onTinyGame('psiberx-cp2077-archive-xl/bundle', 'hlky-Ghostline');
    const folder = 'characters/head/player_base_heads/player_man_average';
    const file = diskEntry(
      corpusPath('hlky-Ghostline/source/archive/base', folder, 'he_000_pma__morphs.morphtarget'),
    );
    const { assets } = await loadLooseFiles([file], { game, appearance: 'gradient_blue' });
    const [{ mesh, materials }] = assets.parts.values();
    expect(materials.map(({ name }) => name)).toContain('gradient_blue@eyes');
    expect(mesh.chunks.every(({ skin, morphs }) => skin && morphs.length > 0)).toBe(true);
  });

  it("a project's GLB takes the materials of the mesh that it is imported over", async () => {
    const file = diskEntry(corpusFiles(/luxCrystals_pwa_elegy\.glb$/)[0]);
    const game = await onTinyGame('bjbutcher-b4_luxCrystals');
    const { assets } = await loadLooseFiles([file], { game, appearance: 'pink' });
    expect(assets.parts.get('loose/b4_luxCrystals_pwa_elegy').materials).toMatchObject([
      { name: 'pink' },
    ]);
  });

  it("tioammar's necklace brings its dangle rig and its own layer templates", async () => {
    const game = await onTinyGame('tioammar-clothing_set_default');
    const plan = await game.plan({ gender: 'male', wear: ['Items.V_Necklace_gunmetal'] });
    expect(itemParts(plan)).toMatchObject([
      { geometry: expect.stringMatching(/bulletv_s_m\.mesh$/) },
    ]);
    expect(plan.rigs).toMatchObject([{ rig: expect.stringMatching(/\.rig$/) }]);
    const kinds = [...(await game.load(plan)).resources.values()].map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(['mlsetup', 'mlmask', 'mltemplate']));
  });
});
