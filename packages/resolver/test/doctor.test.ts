import { mountGame } from '@v/resolver';
import { describe, expect, it } from 'vitest';
import { fileMap } from '@v/test-support/install-fixtures';
import {
  app,
  coatMod,
  component,
  instance,
  root,
  tinyGame,
  tinyGameFiles,
} from '@v/test-support/tiny-game';
import { mesh } from '@v/test-support/tiny-meshes';

/** The report of a game whose own files are these. */
const reportOf = async (resources) =>
  (await mountGame({ game: fileMap(tinyGameFiles(resources)) })).doctor();

describe('doctor', () => {
  it('counts what was found and decoded, and names the items that fail', async () => {
    const game = await tinyGame(coatMod([component('t2_coat', 'mod\\gone.mesh')]), {
      'archive/pc/mod/bad.archive': 'no archive',
    });
    const progress = [];
    const report = await game.doctor({
      onProgress: ({ done, total }) => progress.push(done / total),
    });
    expect(report.found).toMatchObject({
      factories: 2,
      xlFiles: 1,
      presetEntities: 1,
      archives: { given: 1, content: 2 },
    });
    expect(report.defaults).toMatchObject([
      { loads: true, planned: 4, loaded: 4, textures: 1, bodyArchive: 'basegame_4_tiny.archive' },
      { loads: true, gender: 'male', loaded: 4 },
    ]);
    expect(report.items).toMatchObject({
      total: 4,
      resolved: 3,
      oneGender: 1,
      loose: 0,
      failed: 1,
    });
    expect(report.decoded).toMatchObject({ files: { mesh: 5 }, textures: { r8: 1 } });
    expect(report.failures.map(({ examples, items }) => [examples[0].file, items])).toEqual([
      [expect.stringMatching(/bad\.archive$/), []],
      ['mod\\coat.ent', ['Items.Coat']],
    ]);
    expect(progress.at(-1)).toBe(1);
  });

  it('gives one example of a fault that several items share', async () => {
    const tweaks = 'Items.Coat2:\n  $base: Items.Coat\n';
    const game = await tinyGame(coatMod([component('t2_coat', 'mod\\gone.mesh')], { tweaks }));
    expect((await game.doctor()).failures).toMatchObject([{ count: 2, examples: { length: 1 } }]);
  });

  it("takes a few of the game's own broken chains as loose ends, and many as failures", async () => {
    const few = await reportOf({
      'base\\item.ent': root('base\\item.app', { shirt_: 'shirt_m', jacket_: 'jacket' }),
    });
    expect([few.items.loose, few.failures]).toEqual([1, []]);
    expect(few.looseEnds).toMatchObject([
      { code: 'root-appearance-missing', items: { length: 1 } },
    ]);
    const many = await reportOf({ 'base\\item.app': app({ name: 'other' }) });
    expect([many.items.failed, many.looseEnds]).toEqual([3, []]);
  });

  it("takes a file of the game's that does not decode as a failure", async () => {
    const report = await reportOf({ 'base\\s1_boots.ent': Uint8Array.of(1, 2, 3) });
    expect([report.items.failed, report.failures[0].code]).toEqual([1, 'resource-broken']);
  });

  it("opens an item's materials, and still counts it as resolved", async () => {
    const broken = mesh({
      appearances: { default: ['own'] },
      materials: { own: instance('mod\\gone.mi') },
    });
    const game = await tinyGame(
      coatMod([component('t2_coat', 'mod\\a.mesh')], { resources: { 'mod\\a.mesh': broken } }),
    );
    const { items, failures } = await game.doctor();
    expect(items).toMatchObject({ resolved: 4, badMaterials: 1, failed: 0 });
    expect(failures).toMatchObject([{ code: 'material-resource-wrong', items: ['Items.Coat'] }]);
  });

  it('tells when a default V does not load', async () => {
    const { defaults } = await reportOf({ 'base\\arms.mesh': Uint8Array.of(1, 2, 3) });
    expect(defaults.map(({ loads }) => loads)).toEqual([false, false]);
  });
});
