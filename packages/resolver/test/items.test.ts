import { formatTweakId, tweakId } from '@v/formats';
import { writeEntity, writeFactory } from '@v/formats/write';
import { describe, expect, it } from 'vitest';
import {
  app,
  coatMod,
  component,
  itemParts,
  noteCodes,
  part,
  partNamed,
  plainMesh,
  root,
  tinyGame,
} from '@v/test-support/tiny-game';

const cloth = 'base\\cloth.mesh';
const wearCoat = async (mod, request = {}) =>
  (await tinyGame(mod)).plan({ wear: ['Items.Coat'], ...request });

describe("the game's own items", () => {
  it('takes the most specific root appearance, and its part overrides', async () => {
    const game = await tinyGame();
    const female = await game.plan({ wear: ['Items.Shirt'] });
    expect(itemParts(female)).toMatchObject([
      { owner: 'Items.Shirt', geometry: cloth, meshAppearance: 'blue', score: -930 },
    ]);
    expect(female.notes).toEqual([]);
    expect(JSON.parse(JSON.stringify(female))).toStrictEqual(female);
    expect(
      itemParts(await game.plan({ wear: ['Items.Shirt'], gender: 'male' }))[0].meshAppearance,
    ).toBe('green');
  });

  it("resolves again once a jacket's cooked tag has rolled up the sleeves", async () => {
    const plan = await (await tinyGame()).plan({ wear: ['Items.Shirt', 'Items.Jacket'] });
    expect(plan.sleeves).toBe('Part');
    expect(BigInt(partNamed(plan, 't1_shirt').chunkMask)).toBe(1n);
    expect(partNamed(plan, 't2_jacket').score).toBe(1120);
  });

  it('notes a gender that the root entity leaves out', async () => {
    const plan = await (await tinyGame()).plan({ wear: ['Items.Jacket'], gender: 'male' });
    expect(plan.notes).toMatchObject([
      { code: 'suffix-gap', missing: 'jacket_&Male', file: 'base\\item.ent' },
    ]);
  });

  it('is named though the database holds no names, and is worn by its id too', async () => {
    const game = await tinyGame();
    const [{ record }] = (await game.listItems()).filter(({ area }) => area === 'Feet');
    expect(record).toBe('Items.Boots');
    const id = formatTweakId(tweakId(record));
    expect(partNamed(await game.plan({ wear: [id] }), 's1_boots')).toBeDefined();
  });

  it('refuses an unknown record with near names, and one that is not clothing', async () => {
    const game = await tinyGame(coatMod([]));
    await expect(game.plan({ wear: ['Items.Caot'] })).rejects.toMatchObject({
      code: 'unknown-record',
      near: ['Items.Coat'],
    });
    await expect(game.plan({ wear: ['Items.Held'] })).rejects.toMatchObject({
      code: 'not-wearable',
    });
  });

  it('tells when a mod was given without its records', async () => {
    const game = await tinyGame({ resources: {} });
    await expect(game.plan({ wear: ['Items.evening_gown'] })).rejects.toThrow(
      /mod has no tweak file/,
    );
  });

  it('follows arm cyberware to its group, through a TweakXL record too', async () => {
    const game = await tinyGame({ tweaks: 'Items.MyArms:\n  $base: Items.StrongArms' });
    const plan = await game.plan({ arms: 'Items.MyArms' });
    expect(plan.parts.filter(({ section }) => section === 'arms')).toMatchObject([
      { component: 'a0_strong' },
    ]);
    expect(await game.listArms()).toMatchObject([
      { record: 'Items.StrongArms', state: 'holstered_strong' },
    ]);
  });

  it('tries out a prefix, a size tag and a hide tag', async () => {
    const whatIf = {
      'Items.Shirt/t1_shirt': { prefix: 't2', sizeTag: 'XLarge' },
      'Items.Shirt': { tags: ['hide_Arms'] },
    };
    const plan = await (await tinyGame()).plan({ wear: ['Items.Shirt'], whatIf });
    expect(itemParts(plan)).toMatchObject([{ component: 't2_shirt', score: 2120 }]);
    expect(partNamed(plan, 'a0_arms')).toBeUndefined();
  });

  it("applies the install's morph rules, to a record's clones too, unless others are given", async () => {
    const rules =
      'rules: [{ equipmentType: Boots, slot: Feet, targetSlot: InnerChest, morph: Tuck, value: 1 }]\nequipmentTypes: { Items.Boots: Boots.High }';
    const game = await tinyGame(
      { tweaks: 'Items.RedBoots:\n  $base: Items.Boots' },
      { 'r6/vbody/morph-rules.yaml': rules },
    );
    const wear = ['Items.RedBoots', 'Items.Shirt'];
    expect(noteCodes(await game.plan({ wear }))).toEqual(['morph-missing']);
    expect(
      (await game.plan({ wear, morphRules: { rules: [], equipmentTypes: {} } })).notes,
    ).toEqual([]);
  });
});

describe('dynamic items', () => {
  it("fills in the variant and V's state", async () => {
    const template =
      '*mod\\p{gender}a_{camera}_{skin_color}_{hair_color}_{hair_type}_{variant.2}.mesh';
    const resources = { 'mod\\pwa_tpp_dark_red_long_open.mesh': plainMesh('default', 'blue') };
    const mod = coatMod([component('t2_coat', template, { meshAppearance: '*{variant.1}' })], {
      resources,
      variant: 'blue+open',
    });
    const plan = await wearCoat(mod, { choices: { skin_color: 'dark', hair_color: 'red' } });
    expect(itemParts(plan)).toMatchObject([
      { geometry: Object.keys(resources)[0], meshAppearance: 'blue' },
    ]);
    expect(plan.notes).toEqual([]);
  });

  it('picks definitions and components by their conditions', async () => {
    const components = ['t2_coat', 't2_coat&feet=lifted'].map((name, index) =>
      component(name, cloth, { meshAppearance: ['blue', 'green'][index] }),
    );
    const game = await tinyGame(
      coatMod(components, { definitions: [{ name: 'coat_&camera=tpp' }] }),
    );
    const coat = async (request) =>
      partNamed(await game.plan({ wear: ['Items.Coat'], ...request }), 't2_coat');
    expect((await coat({})).meshAppearance).toBe('blue');
    expect((await coat({ wear: ['Items.Coat', 'Items.Boots'] })).meshAppearance).toBe('green');
    expect(await coat({ view: 'first-person' })).toBeUndefined();
  });

  it('uses the body that a mod declares and tags, and falls back to the base body', async () => {
    const xl =
      'player: { bodyTypes: [BigBody, OtherBody] }\nresource:\n  patch:\n    mod\\tag.ent: player_wa.ent';
    const resources = {
      'mod\\tag.ent': writeEntity({
        components: [{ name: 'Body:BigBody' }, component('l0_heels', cloth)],
      }),
      'mod\\big_body.mesh': plainMesh(),
      'mod\\base_body.mesh': plainMesh(),
    };
    const game = await tinyGame(
      coatMod([component('t2_coat', '*mod\\{body}.mesh')], { xl, resources }),
    );
    const plan = (request) => game.plan({ wear: ['Items.Coat'], ...request });
    expect(partNamed(await plan({}), 't2_coat').geometry).toBe('mod\\big_body.mesh');
    expect(partNamed(await plan({}), 'l0_heels').section).toBe('body');
    expect(partNamed(await plan({ gender: 'male' }), 't2_coat').geometry).toBe(
      'mod\\base_body.mesh',
    );
    expect((await game.listBodies()).map(({ active }) => active)).toEqual([true, false]);
    const other = await plan({ body: 'otherbody' });
    expect([other.bodyType, partNamed(other, 't2_coat').geometry]).toEqual([
      'OtherBody',
      'mod\\base_body.mesh',
    ]);
    expect(noteCodes(other)).toEqual(['body-not-installed', 'body-fallback']);
  });

  it("masks the body by a mod's own tag and by an override with no part", async () => {
    const xl = 'overrides: { tags: { my_tag: { t0_000_pwa_base__full: { hide: [1, 2] } } } }';
    const partsOverrides = [{ componentsOverrides: [{ componentName: 'a0_', chunkMask: 0n }] }];
    const plan = await wearCoat(
      coatMod([component('t2_coat', cloth)], {
        xl,
        definitions: [{ visualTags: ['my_tag'], partsOverrides }],
      }),
    );
    expect(partNamed(plan, 't0_000_pwa_base__full').chunkMask).toBe('0xfffffffffffffff9');
    expect(partNamed(plan, 'a0_arms')).toBeUndefined();
  });

  it('wears two items of one area as an outfit when their slots differ', async () => {
    const mod = coatMod([component('t1_badge', cloth)], {
      tweaks: '  placementSlots: [!append OutfitSlots.TorsoAux]',
    });
    const plan = await wearCoat(mod, { wear: ['Items.Coat', 'Items.Jacket'] });
    expect(itemParts(plan).map(({ score }) => score)).toEqual([240_070, 211_120]);
    expect(noteCodes(plan)).toEqual(['outfit-assumed']);
  });

  it('leaves an optional mesh out quietly', async () => {
    const plan = await wearCoat(coatMod([component('t2_belt', '*mod\\{variant.2}.mesh?')]));
    expect([itemParts(plan), plan.notes]).toEqual([[], []]);
  });
});

describe('a broken link', () => {
  const withMesh = (geometry, drawable?) => ({
    'mod\\coat.ent': part([component('t2_coat', geometry, drawable)]),
  });
  const factory = (name, path) => ({ 'mod\\factory.csv': writeFactory([{ name, path }]) });

  it.each([
    [
      'factory-row-broken',
      factory('coat ', 'mod\\root.ent'),
      { line: 3, field: 'entityName', missing: 'coat', near: ['coat '] },
    ],
    [
      'factory-row-broken',
      factory('coat', 'mod\\gone.ent'),
      { file: 'mod\\factory.csv', missing: 'mod\\gone.ent' },
    ],
    ['factory-row-broken', factory('coat', 'mod\\coat.ent'), { file: 'mod\\factory.csv' }],
    [
      'dynamic-tag-missing',
      { 'mod\\root.ent': root('mod\\coat.app', { coat_: '' }) },
      { file: 'mod\\root.ent' },
    ],
    [
      'root-appearance-missing',
      { 'mod\\root.ent': root('mod\\coat.app', { Coat_: '' }, ['DynamicAppearance']) },
      { line: 4, near: ['Coat_'] },
    ],
    [
      'app-definition-missing',
      { 'mod\\coat.app': app({ name: 'coat' }) },
      { file: 'mod\\coat.app', missing: 'coat_' },
    ],
    [
      'part-missing',
      { 'mod\\coat.app': app({ name: 'coat_', partsValues: ['mod\\gone.ent'] }) },
      { missing: 'mod\\gone.ent' },
    ],
    [
      'part-not-entity',
      { 'mod\\coat.ent': plainMesh() },
      { file: 'mod\\coat.app', field: 'partsValues' },
    ],
    ['resource-broken', { 'mod\\coat.ent': Uint8Array.of(1, 2, 3) }, { file: 'mod\\coat.ent' }],
    [
      'mesh-missing',
      withMesh('mod\\gone.mesh'),
      { file: 'mod\\coat.ent', missing: 'mod\\gone.mesh' },
    ],
    ['variant-mesh-missing', withMesh('*mod\\{variant}.mesh'), { missing: 'mod\\blue.mesh' }],
    ['base-body-missing', withMesh('*mod\\{body}.mesh'), { missing: 'mod\\base_body.mesh' }],
    ['substitution-syntax', withMesh('mod\\{body}.mesh'), {}],
    ['substitution-syntax', withMesh('*mod\\{bodies}.mesh'), {}],
    [
      'mesh-appearance-missing',
      withMesh(cloth, { meshAppearance: 'bleu' }),
      { missing: 'bleu', near: ['blue'] },
    ],
  ])('%s (%#) leaves one note and costs only its item', async (code, resources, fields) => {
    const plan = await wearCoat(coatMod([], { resources }), {
      wear: ['Items.Coat', 'Items.Boots'],
    });
    expect(plan.notes).toMatchObject([{ code, part: 'Items.Coat', ...fields }]);
    expect(partNamed(plan, 's1_boots')).toBeDefined();
  });
});
