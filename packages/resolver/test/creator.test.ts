import { depotHash, tweakId } from '@v/formats';
import { writeCreator } from '@v/formats/write';
import { describe, expect, it } from 'vitest';
import { CONSTANTS } from '../src/index.js';
import {
  app,
  component,
  itemParts,
  noteCodes,
  part,
  partNamed,
  plainMesh,
  tinyGame,
  tinyGameFiles,
} from '@v/test-support/tiny-game';
import { mesh } from '@v/test-support/tiny-meshes';

const looks = (plan) =>
  plan.parts.map(({ component, meshAppearance }) => `${component} ${meshAppearance}`);

describe('choices', () => {
  it("read a number as the menu's label, and as a position after #", async () => {
    const game = await tinyGame();
    const hair = async (hairstyle) =>
      (await game.plan({ choices: { hairstyle } })).parts.find(({ section }) => section === 'head')
        .component;
    expect([await hair('1'), await hair('2'), await hair('#1')]).toEqual([
      'hh_long',
      'hh_short',
      'hh_short',
    ]);
  });

  it('start at the defaults, covered', async () => {
    const plan = await (await tinyGame()).plan();
    expect(looks(plan)).toEqual([
      't0_000_pwa_base__full pale',
      'hh_long black',
      'a0_arms pale',
      'i0_cover default',
    ]);
    expect(plan.parts[0].geometry).toBe('base\\skin.mesh');
    expect(plan.standby).toMatchObject([{ meshAppearance: 'pale_censored' }]);
    expect([plan.morphs, plan.notes]).toEqual([[], []]);
  });

  it('reach linked options and switch others, in any order', async () => {
    const choices = { hair_color: 'red', hairstyle: '02', skin_color: 'dark', breast: 2 };
    const plan = await (await tinyGame()).plan({ choices });
    expect(looks(plan).slice(0, 3)).toEqual([
      't0_000_pwa_base__full dark',
      'hh_short red',
      'a0_arms dark',
    ]);
    expect(plan.morphs).toEqual(['big_breast']);
  });

  it('are listed for the rows that show, with values that select them', async () => {
    const game = await tinyGame();
    const rows = await game.listOptions();
    expect(rows.map(({ name }) => name)).toEqual([
      'skin_color',
      'hairstyle',
      'hair_long',
      'breast',
    ]);
    for (const { name, choices } of rows) {
      for (const { value } of choices) {
        const after = await game.listOptions({ choices: { [name]: value } });
        expect(after.find((row) => row.name === name).value).toBe(value);
      }
    }
  });

  it.each([
    [{ skin_colour: 'dark' }, 'unknown-option', /Did you mean "skin_color"/],
    [{ hair_long: 'blakc' }, 'unknown-choice', /Did you mean "black"/],
    [{ hairstyle: 7 }, 'unknown-choice', /hairstyle has no choice "7"/],
  ])('refuse %j', async (choices, code, message) => {
    await expect((await tinyGame()).plan({ choices })).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });

  it('can leave the body off', async () => {
    const plan = await (await tinyGame()).plan({ headOnly: true, wear: ['Items.Shirt'] });
    expect(looks(plan)).toEqual(['hh_long black']);
  });
});

describe("a mod's additions", () => {
  const addition = (head, { resources = {}, xl = '' } = {}) =>
    tinyGame({
      resources: { 'mod\\cc': writeCreator({ head }), ...resources },
      xl: `customizations: { female: mod\\cc }\n${xl}`,
    });

  it('add a hairstyle to a switcher and its group, for one gender', async () => {
    const game = await addition(
      {
        options: [
          {
            kind: 'switcher',
            name: 'hairstyle',
            choices: [{ localizedName: 'Bob', names: ['bob'] }],
          },
          { name: 'bob', enabled: false, resource: 'mod\\bob.app', choices: [{ name: 'black' }] },
        ],
        groups: [{ name: 'hairs', options: ['bob'] }],
      },
      {
        resources: {
          'mod\\bob.app': app({
            name: 'black',
            components: [component('hh_bob', 'base\\cloth.mesh')],
          }),
        },
      },
    );
    expect(partNamed(await game.plan(), 'hh_bob')).toBeUndefined();
    expect(partNamed(await game.plan({ choices: { hairstyle: 'Bob' } }), 'hh_bob')).toBeDefined();
    await expect(game.plan({ gender: 'male', choices: { hairstyle: 'Bob' } })).rejects.toThrow(
      /no choice/,
    );
  });

  it("add a choice whose definition is in the mod's own .app", async () => {
    const resources = {
      'mod\\gold.app': app({
        name: 'gold',
        components: [component('hh_gold', 'base\\cloth.mesh')],
      }),
    };
    const game = await addition(
      { options: [{ name: 'hair_long', resource: 'mod\\gold.app', choices: [{ name: 'gold' }] }] },
      { resources },
    );
    expect(partNamed(await game.plan({ choices: { hair_long: 'gold' } }), 'hh_gold')).toBeDefined();
  });

  it('add a colour to every hair, with an invented definition and an expanded material', async () => {
    const xl = `resource:
  scope: { player_customization.app: [base\\long.app, base\\short.app] }
  patch: { mod\\colours.mesh: base\\hair.mesh }`;
    const resources = { 'mod\\colours.mesh': mesh({ appearances: { ash: [] }, chunks: 0 }) };
    const game = await addition(
      { options: [{ uiSlot: 'hair_*', choices: [{ name: '38_ash' }] }] },
      { xl, resources },
    );
    const plan = await game.plan({ choices: { hairstyle: '02', hair_color: '38_ash' } });
    const { id, meshAppearance } = partNamed(plan, 'hh_short');
    expect([meshAppearance, plan.notes]).toEqual(['ash', []]);
    expect((await game.load(plan)).parts.get(id).materials).toMatchObject([
      { name: 'ash@long', template: 'cloth' },
    ]);
  });

  it.each([
    ['the inline copy', {}, 'base\\cloth.mesh'],
    [
      "a mod's part",
      { 'part.ent': part([component('a0_arms', 'base\\cover.mesh')]) },
      'base\\cover.mesh',
    ],
  ])('draw %s of a component that a definition holds twice', async (_, resources, geometry) => {
    const components = [component('a0_arms', 'base\\cloth.mesh')];
    const files = tinyGameFiles({
      'base\\arms.app': app({ name: 'skin__pale', partsValues: ['part.ent'], components }),
      'part.ent': part([component('a0_arms', 'base\\arms.mesh')], ['PlayerBodyPart']),
    });
    const { parts } = await (await tinyGame({ resources }, files)).plan();
    expect(parts.filter(({ section }) => section === 'arms')).toMatchObject([{ geometry }]);
  });

  it('survive switchers that name each other', async () => {
    const switcher = (name, next) => ({
      kind: 'switcher',
      name,
      choices: [{ localizedName: 'Loop', names: [next] }],
    });
    const game = await addition({
      options: [switcher('hairstyle', 'a'), switcher('a', 'b'), switcher('b', 'a')],
    });
    expect(looks(await game.plan({ choices: { hairstyle: 'Loop' } }))).toHaveLength(3);
    expect(partNamed(await game.plan({ save: save() }), 'hh_short')).toBeDefined();
  });
});

function save(rest = {}, hair = ['hair_short', 'base\\short.app', 'red']) {
  const entry = (option, path, definition, censorFlags = 0, censorAction = 'activate') => ({
    option,
    app: depotHash(path),
    definition,
    censorFlags,
    censorAction,
  });
  const group = (name, ...appearances) => ({ name, appearances, morphs: [] });
  const creator = {
    gender: 'female',
    head: [group('hairs', entry(...hair))],
    body: [
      group(
        'TPP_Body',
        entry('body_color', 'base\\body.app', 'skin__dark', 1, 'deactivate'),
        entry('body_color_censored', 'base\\censored.app', 'skin__dark', 1),
        entry('underpants', 'base\\cover.app', 'cover', 1),
      ),
    ],
    arms: [group('holstered_default', entry('arms', 'base\\arms.app', 'skin__dark'))],
    tags: [],
  };
  return { creator, equipment: [], problems: [], ...rest };
}

describe('a save', () => {
  const [shirt, jacket, boots] = ['Shirt', 'Jacket', 'Boots'].map((name) =>
    tweakId(`Items.${name}`),
  );
  const area = (name, rest) => ({ area: name, hidden: false, ...rest });
  const worn = async (saved, request = {}) =>
    itemParts(await (await tinyGame()).plan({ save: save(saved), ...request })).map(
      ({ component }) => component,
    );

  it('gives the choices, and a request changes only what it names', async () => {
    const game = await tinyGame();
    expect(looks(await game.plan({ save: save() })).slice(0, 2)).toEqual([
      't0_000_pwa_base__full dark',
      'hh_short red',
    ]);
    const changed = await game.plan({ save: save(), choices: { hairstyle: '01' } });
    expect(looks(changed).slice(0, 2)).toEqual(['t0_000_pwa_base__full dark', 'hh_long red']);
    await expect(game.plan({ save: save(), gender: 'male' })).rejects.toMatchObject({
      code: 'gender-mismatch',
    });
  });

  it('follows an .app that resource.fix has moved', async () => {
    const xl = `resource: { fix: { ${CONSTANTS.creator.female[1]}: { paths: { base\\short.app: mod\\short.app } } } }`;
    const resources = {
      'mod\\short.app': app({ name: 'red', components: [component('hh_moved', 'mod\\hair.mesh')] }),
      'mod\\hair.mesh': plainMesh(),
    };
    expect(
      partNamed(await (await tinyGame({ xl, resources })).plan({ save: save() }), 'hh_moved'),
    ).toBeDefined();
  });

  it('falls back to the default hair when its mod is gone', async () => {
    const plan = await (
      await tinyGame()
    ).plan({ save: save({}, ['bob', 'mod\\bob.app', 'black']) });
    expect(partNamed(plan, 'hh_long')).toBeDefined();
    expect(plan.notes).toMatchObject([{ code: 'saved-option-unknown', missing: 'bob' }]);
  });

  it('notes an unknown option only where this V would draw it', async () => {
    const request = { save: save({}, ['bob', 'mod\\bob.app', 'black']), view: 'first-person' };
    expect(noteCodes(await (await tinyGame()).plan(request))).not.toContain('saved-option-unknown');
  });

  it('falls back to the default colour when the creator no longer has the saved one', async () => {
    const plan = await (
      await tinyGame()
    ).plan({ save: save({}, ['hair_short', 'base\\short.app', 'ash']) });
    expect(partNamed(plan, 'hh_short').meshAppearance).toBe('black');
    expect(plan.notes).toMatchObject([{ code: 'saved-choice-missing', missing: 'ash' }]);
  });

  it('gives equipment, less what is hidden, replaced or taken off', async () => {
    const equipment = [
      area('InnerChest', { item: shirt }),
      area('Feet', { item: boots, hidden: true }),
    ];
    expect(await worn({ equipment })).toEqual(['t1_shirt']);
    expect(await worn({ equipment }, { wear: ['Items.Boots'] })).toEqual(['t1_shirt', 's1_boots']);
    expect(await worn({ equipment }, { undress: true })).toEqual([]);
  });

  it('shows a wardrobe set only while one is active', async () => {
    const equipment = [area('InnerChest', { item: shirt }), area('Feet', { visualItem: boots })];
    expect(await worn({ equipment })).toEqual(['t1_shirt']);
    expect(await worn({ equipment, wardrobeSet: 0 })).toEqual(['s1_boots']);
    expect(await worn({ equipment, wardrobeSet: 0 }, { wear: ['Items.Jacket'] })).toEqual([
      't2_jacket',
      's1_boots',
    ]);
  });

  it('layers an EquipmentEx outfit by its slots', async () => {
    const outfit = [
      { item: jacket, slot: tweakId('OutfitSlots.TorsoUnder') },
      { item: shirt, slot: tweakId('OutfitSlots.TorsoOuter') },
    ];
    const equipment = [area('Feet', { item: boots, hidden: true })];
    const plan = await (await tinyGame()).plan({ save: save({ equipment, outfit }) });
    expect(itemParts(plan).map(({ component, score }) => [component, score])).toEqual([
      ['t2_jacket', 121_120],
      ['t1_shirt', 209_070],
    ]);
    expect(await worn({ equipment, outfit }, { outfit: false })).toEqual(['s1_boots']);
  });

  it('gives arm cyberware, and notes an item that no record has', async () => {
    const equipment = [
      area('ArmsCW', { item: tweakId('Items.StrongArms') }),
      area('Legs', { item: tweakId('Items.Gone') }),
    ];
    const plan = await (await tinyGame()).plan({ save: save({ equipment }) });
    expect(partNamed(plan, 'a0_strong').meshAppearance).toBe('dark');
    expect(noteCodes(plan)).toEqual(['record-missing']);
  });
});
