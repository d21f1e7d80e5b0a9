import { join } from 'node:path';
import { depotHash, readSave } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { mountGame } from '@v/resolver';
import { diskEntry, openGame } from '@v/resolver/node';
import { SAMPLE_OUTFIT, SAMPLE_SAVE, sampleInstall } from '@v/sample';
import { sampleGameDir, sampleModDir } from '@v/sample/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { corpusPath, hasCorpus } from '@v/test-support/corpus';

let folder;
let game;
beforeAll(async () => {
  folder = await sampleGameDir();
  game = await openGame({ game: folder });
}, 120_000);

const owners = (parts) => parts.map(({ owner }) => owner);
const partOf = ({ parts }, owner) => parts.find((part) => part.owner === owner);

test('every item and both default Vs resolve', async () => {
  const { items, failures } = await game.doctor();
  expect([items.resolved, failures, game.notes]).toEqual([items.total, [], []]);
  expect(items.total).toBeGreaterThan(20);
});

test.each(['female', 'male'])(
  'a %s V is covered, with a twin standing by, in every view',
  async (gender) => {
    for (const view of ['third-person', 'first-person', 'photo-mode', 'creator']) {
      const plan = await game.plan({ gender, view, wear: SAMPLE_OUTFIT });
      expect(owners(plan.parts)).toEqual(
        expect.arrayContaining(['underpants', expect.stringMatching(/^h_default_arms_colors/)]),
      );
      expect(owners(plan.standby)).toEqual([expect.stringMatching(/body_color_censored$/)]);
      expect([plan.notes, (await game.load(plan)).notes]).toEqual([[], []]);
    }
  },
);

test('the skin tone reaches every skin, and each cyberware has its hardware', async () => {
  const { parts } = await game.plan({ choices: { skin_color: 'Dark' } });
  expect(parts.filter((part) => part.meshAppearance === '06_bl_dark')).toHaveLength(5);
  const arms = await game.listArms();
  expect(arms).toHaveLength(4);
  for (const { record, state } of arms) {
    expect(owners((await game.plan({ arms: record })).parts)).toContain(
      `h_${state.replace('holstered_', '').replace('nano', 'mono')}_arms_colors_cyberware01_tpp`,
    );
  }
});

test('the save gives a dressed V of its own, whose boots tuck the trousers', async () => {
  const plan = await game.plan({
    save: readSave(await diskEntry(join(folder, SAMPLE_SAVE)).read()),
  });
  expect(owners(plan.parts)).toEqual(
    expect.arrayContaining([
      ...SAMPLE_OUTFIT,
      'body_tattoo_01',
      'lifted_feet',
      'h_mantis_arms_colors_cyberware01_tpp',
    ]),
  );
  expect(partOf(plan, 'Items.Trousers').ruleMorphs).toContainEqual({
    morph: 'Boots_high',
    value: 1,
  });
  expect(plan.notes).toEqual([]);
});

test('the demo mod has a patched refit, a fallback and a recolour that wins', async () => {
  const wear = ['Items.demo_shirt_candy'];
  const [female, male] = await Promise.all(
    ['female', 'male'].map((gender) => game.plan({ gender, wear, body: 'Broad' })),
  );
  expect([female, male].map((plan) => partOf(plan, wear[0]).geometry)).toEqual([
    'demo\\meshes\\shirt_pwa_broad.mesh',
    'demo\\meshes\\shirt_pma_base_body.mesh',
  ]);
  const texture = 'demo\\textures\\candy.xbm';
  expect(
    JSON.stringify(await game.resolveMaterials(partOf(female, wear[0]).geometry, 'candy')),
  ).toContain(JSON.stringify(texture));
  expect(
    game.install.depot.findAll(depotHash(texture)).map(({ container }) => container.name),
  ).toEqual(['!demo_recolour.archive', 'demo_shirt.archive']);
});

test('in memory it gives the same plan, and models only what is worn', async () => {
  const { game: files, resources } = sampleInstall();
  const made = [];
  const watched = Array.from(resources, ([path, make]) => [path, () => (made.push(path), make())]);
  const plan = await (
    await mountGame({ game: files, resources: watched })
  ).plan({ gender: 'male' });
  expect(plan).toEqual(await game.plan({ gender: 'male' }));
  expect(made.filter((path) => !path.includes('player_man_average'))).toEqual([]);
}, 60_000);

describe.skipIf(!hasCorpus)('real mods on the sample', () => {
  test.each(['bjbutcher-b4_luxCrystals/packed', 'bjbutcher-b4_luxCrystals'])(
    '%s is worn by both genders',
    async (mod) => {
      const modded = await openGame({ game: folder, mods: [corpusPath(mod)], decompress });
      const wear = ['Items.b4_luxcrystals_gold'];
      for (const [gender, body] of Object.entries({ female: 'pwa', male: 'pma' })) {
        expect(partOf(await modded.plan({ gender, wear }), wear[0]).geometry).toContain(
          `${body}_base_body.mesh`,
        );
      }
    },
  );
});

describe.each(['female', 'male'])('a %s V', (gender) => {
  const drawn = (plan, pattern) => plan.parts.filter(({ component }) => pattern.test(component));

  test.each([
    [undefined, 'Flat'],
    ['Items.Shoes', 'Lifted'],
    ['Items.demo_heels_oxblood', 'HighHeels'],
    ['Items.demo_flats_black', 'FlatShoes'],
    ['Items.demo_slippers_ivory', 'FlatShoes'],
  ])('has one pair of lower legs, in her own tone, with %s', async (item, state) => {
    const plan = await game.plan({
      gender,
      wear: item ? [item] : [],
      choices: { skin_color: 'Dark' },
    });
    const calves = drawn(plan, /^l0_|^t0_.*__full$/).filter(
      ({ component, chunkMask }) => BigInt(chunkMask) & (component.startsWith('l0_') ? 1n : 32n),
    );
    expect(calves.map(({ meshAppearance }) => meshAppearance)).toEqual(['06_bl_dark']);
    expect([plan.feet, plan.notes]).toEqual([gender === 'male' ? '' : state, []]);
  });

  test('has a personal link with any arms, and nails with all but Gorilla Arms', async () => {
    for (const view of ['third-person', 'first-person']) {
      for (const arms of ['', 'Items.StrongArms', 'Items.MantisBlades']) {
        const plan = await game.plan({ gender, view, arms });
        expect(drawn(plan, /personal_link/)).toHaveLength(1);
        expect(drawn(plan, /nails/)).toHaveLength(arms === 'Items.StrongArms' ? 0 : 2);
      }
    }
  });

  test('wears no cap or glasses where first person has no head', async () => {
    const plan = await game.plan({
      gender,
      view: 'first-person',
      wear: ['Items.Cap', 'Items.Glasses'],
    });
    expect([drawn(plan, /^h\d_/), plan.notes]).toEqual([[], []]);
  });

  test('takes a body mod, for which the playsuit has no refit', async () => {
    const [mod, tag] = gender === 'male' ? ['stocky_body', 'Stocky'] : ['curvy_body', 'Curvy'];
    const mods = await Promise.all([mod, 'playsuit'].map(sampleModDir));
    const modded = await openGame({ game: folder, mods });
    const plan = await modded.plan({ gender, wear: ['Items.playsuit_teal'] });
    expect(plan.notes.map(({ missing }) => missing)).toEqual([
      expect.stringContaining(tag.toLowerCase()),
    ]);
    const skin = depotHash(partOf(plan, 'body_color').geometry);
    expect(modded.install.depot.findAll(skin)[0].container.name).toBe(`${mod}.archive`);
  });
});
