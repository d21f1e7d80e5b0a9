// Rules of ArchiveXL, EquipmentEx and the game that a mod's author would not guess.
import { writeEntity, writeFactory } from '@v/formats/write';
import { CONSTANTS } from '@v/resolver';
import { describe, expect, it } from 'vitest';
import {
  app,
  coatMod,
  component,
  instance,
  itemParts,
  noteCodes,
  part,
  partNamed,
  plainMesh,
  resource,
  root,
  tinyGame,
  pack,
} from '@v/test-support/tiny-game';
import { mesh } from '@v/test-support/tiny-meshes';

const cloth = 'base\\cloth.mesh';
const wearCoat = async (mod, request = {}, files = {}) =>
  (await tinyGame(mod, files)).plan({ wear: ['Items.Coat'], ...request });

/** `Items.Coat` with no `!` in its name and no DynamicAppearance tag. */
function classicCoat(components, options = {}) {
  const mod = coatMod(components, {
    ...options,
    resources: { 'mod\\root.ent': root('mod\\coat.app', { coat_: 'coat_' }), ...options.resources },
  });
  return { ...mod, tweaks: mod.tweaks.replace('!blue', '') };
}

describe("V's attributes", () => {
  it("fill in a classic item's paths", async () => {
    const resources = { 'mod\\w_base_body.mesh': plainMesh(), 'mod\\w_ebb.mesh': plainMesh() };
    const mod = classicCoat([component('t2_coat', '*mod\\{gender}_{body}.mesh')], { resources });
    const plan = await wearCoat(mod);
    expect([partNamed(plan, 't2_coat').geometry, plan.notes]).toEqual([
      'mod\\w_base_body.mesh',
      [],
    ]);
    expect(partNamed(await wearCoat(mod, { body: 'EBB' }), 't2_coat').geometry).toBe(
      'mod\\w_ebb.mesh',
    );
  });

  it("choose among a classic item's components, and switch a disabled one on", async () => {
    const mod = classicCoat([
      component('t2_coat&gender=w', cloth, { meshAppearance: 'blue' }, { isEnabled: false }),
      component('t2_coat&gender=m', cloth, { meshAppearance: 'green' }),
      component('t2_off', cloth, {}, { isEnabled: false }),
    ]);
    const looks = async (gender) =>
      itemParts(await wearCoat(mod, { gender })).map((one) => one.meshAppearance);
    expect([await looks('female'), await looks('male')]).toEqual([['blue'], ['green']]);
  });

  it('reach a creator option', async () => {
    const components = [component('i0_cover', '*mod\\cover_{gender}.mesh')];
    const game = await tinyGame({
      resources: {
        'base\\cover.app': app({ name: 'cover', partsValues: ['mod\\cover.ent'] }),
        'mod\\cover.ent': part(components),
        'mod\\cover_m.mesh': plainMesh(),
      },
    });
    expect(partNamed(await game.plan({ gender: 'male' }), 'i0_cover').geometry).toBe(
      'mod\\cover_m.mesh',
    );
  });

  it('leave {variant} undefined after a bare "!"', async () => {
    const plan = await wearCoat(
      coatMod([component('t2_coat', cloth), component('t2_pin', '*mod\\{variant}.mesh?')], {
        variant: '',
      }),
    );
    expect([itemParts(plan).length, plan.notes]).toEqual([1, []]);
  });

  it("take the body from a worn item's marker", async () => {
    const resources = { 'mod\\big.mesh': plainMesh(), 'mod\\base_body.mesh': plainMesh() };
    const components = [{ name: 'Body:Big' }, component('t2_coat', '*mod\\{body}.mesh')];
    const plan = await wearCoat(
      coatMod(components, { resources, xl: 'player: { bodyTypes: [Big] }' }),
    );
    expect([plan.bodyType, partNamed(plan, 't2_coat').geometry]).toEqual(['Big', 'mod\\big.mesh']);
  });
});

describe('mesh appearances', () => {
  it('expand from the first, even when it is empty too', async () => {
    const materials = { '@dyed': instance('base\\cloth.mt') };
    const templates = async (appearances) => {
      const game = await tinyGame({
        resources: { 'a.mesh': mesh({ appearances, materials, chunks: 1 }) },
      });
      return (await game.resolveMaterials('a.mesh', 'red')).materials.map((one) => one?.template);
    };
    expect(await templates({ blue: ['blue@dyed'], red: [] })).toEqual(['cloth']);
    expect(await templates({ none: [], blue: ['blue@dyed'], red: [] })).not.toContain('cloth');
  });

  it('read @context only when it is the first entry', async () => {
    const context = { '@context': instance('', { Folder: { type: 'name', value: 'base' } }) };
    const dyed = {
      '@dyed': instance('base\\cloth.mt', { Colour: resource('*{folder}\\grey.xbm') }),
    };
    const notes = async (materials) => {
      const game = await tinyGame({
        resources: { 'a.mesh': mesh({ appearances: { red: ['red@dyed'] }, materials }) },
      });
      return noteCodes(await game.resolveMaterials('a.mesh', 'red'));
    };
    expect(await notes({ ...context, ...dyed })).toEqual([]);
    expect(await notes({ ...dyed, ...context })).toEqual(['dynamic-material-broken']);
  });
});

describe('.xl rules', () => {
  it.each([
    ['{ hide: [1] }', '0xfffffffffffffffd'],
    ['{ hide: 2 }', '0xffffffffffffffff'],
    ['{ hide: [33] }', '0xfffffffffffffffd'],
  ])('a tag of %s leaves the mask %s', async (rule, mask) => {
    const xl = `overrides: { tags: { mine: { a0_arms: ${rule} } } }`;
    const plan = await wearCoat(
      coatMod([component('t2_coat', cloth)], { xl, definitions: [{ visualTags: ['mine'] }] }),
    );
    expect(partNamed(plan, 'a0_arms').chunkMask).toBe(mask);
  });

  it('an empty tag leaves the built-in one', async () => {
    const { rules } = await tinyGame({ xl: 'overrides: { tags: { hide_Chest: {} } }' });
    expect(rules.tagMasks.hide_Chest).toEqual((await tinyGame()).rules.tagMasks.hide_Chest);
  });

  it('a copy is followed for one step', async () => {
    const xl = 'resource: { copy: { a.mesh: b.mesh, b.mesh: c.mesh } }';
    const game = await tinyGame({ xl, resources: { 'a.mesh': plainMesh() } });
    expect(['b.mesh', 'c.mesh'].map((path) => game.resources.exists(path))).toEqual([true, false]);
    expect(game.notes).toMatchObject([{ code: 'patch-or-link-dead', cause: 'indirect' }]);
  });

  it('a definition that a patch added takes no parts from a later one', async () => {
    const resources = {
      'mod\\coat.app': app({ name: 'other' }),
      'mod\\p1.app': app({ name: 'coat_', partsValues: ['mod\\coat.ent'] }),
      'mod\\p2.app': app({ name: 'coat_', partsValues: ['base\\t1_shirt.ent'] }),
    };
    const xl =
      'resource:\n  patch:\n    mod\\p1.app: [mod\\coat.app]\n    mod\\p2.app: [mod\\coat.app]';
    const plan = await wearCoat(coatMod([component('t2_coat', cloth)], { xl, resources }));
    expect([itemParts(plan).map((one) => one.component), noteCodes(plan)]).toEqual([
      ['t2_coat'],
      ['patch-ignored'],
    ]);
  });

  it('tags patched onto an entity with no tag schema are noted', async () => {
    const notes = async (lacksTagSchema) => {
      const target = writeEntity({ components: [component('t2_coat', cloth)], lacksTagSchema });
      const resources = { 'mod\\coat.ent': target, 'mod\\p.ent': part([], ['Large']) };
      return noteCodes(
        await wearCoat(
          coatMod([], { xl: 'resource:\n  patch:\n    mod\\p.ent: [mod\\coat.ent]', resources }),
        ),
      );
    };
    expect([await notes(true), await notes(false)]).toEqual([['patch-tags-no-schema'], []]);
  });
});

describe('records', () => {
  it("give a hat's own hair V's colour", async () => {
    const components = [
      component('hh_hat', 'base\\hair.mesh', { meshAppearance: 'black' }),
      component('h1_hat', 'base\\hair.mesh', { meshAppearance: 'black' }),
    ];
    const mod = coatMod(components, { tweaks: '  hairSkinnedMeshComponents: [hh_hat]' });
    const plan = await wearCoat(mod, { choices: { hair_color: 'red' } });
    expect(itemParts(plan).map((one) => one.meshAppearance)).toEqual(['red', 'black']);
  });

  it('take the area from enumName when the only slot is an outfit slot', async () => {
    const tweaks = `  placementSlots: [OutfitSlots.LegsOuter]
  equipArea: EquipmentArea.LegArmor
EquipmentArea.LegArmor: { $type: EquipmentArea, enumName: Legs }`;
    expect(
      (await wearCoat(coatMod([component('l1_skirt', cloth)], { tweaks }))).items,
    ).toMatchObject([{ area: 'Legs' }]);
  });

  it('that are only bases are neither listed nor worn', async () => {
    const game = await tinyGame();
    expect(await game.listItems()).toHaveLength(3);
    await expect(game.plan({ wear: ['Items.GenericLegClothing'] })).rejects.toMatchObject({
      code: 'not-wearable',
    });
  });

  it("find an entity through the game's list of factories", async () => {
    const mod = { ...coatMod([component('t2_coat', cloth)]), xl: '' };
    const list = pack({
      [CONSTANTS.factoryLists[0]]: writeFactory([{ name: 'mod\\factory.csv', path: '' }]),
    });
    expect(noteCodes(await wearCoat(mod))).toEqual(['factory-row-broken']);
    expect(
      itemParts(await wearCoat(mod, {}, { 'archive/pc/content/list.archive': list })),
    ).toHaveLength(1);
  });

  it('in a tweak file that does not load are traced to it', async () => {
    const game = await tinyGame({ tweaks: 'Items.Coat:\n  $base: Items.Jacket\n\t\n  a: b' });
    await expect(game.plan({ wear: ['Items.Coat'] })).rejects.toThrow(/does not load.*mod\.yaml:3/);
  });
});

it("a mod's own {body} refits are listed as bodies", async () => {
  const resources = { 'mod\\c_base_body.mesh': plainMesh(), 'mod\\c_angel.mesh': plainMesh() };
  const game = await tinyGame(
    coatMod([component('t2_coat', '*mod\\c_{body}.mesh')], { resources }),
  );
  expect(await game.listBodies()).toMatchObject([
    { name: 'angel', active: false, file: 'mod\\c_angel.mesh' },
  ]);
});
