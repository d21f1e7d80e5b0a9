import { memoryFile } from '@v/resolver';
import { archive, classic, FEMALE, folder, MALE, mesh, REFIT, tube } from '@v/test-support/coat';
import { describe, expect, test } from 'vitest';
import {
  bodyMod,
  coatMod,
  codes,
  full,
  JOINTS,
  masculine,
  radiusAt,
  refitted,
  statuses,
  withAddOn,
} from '@v/test-support/refits';

const BIG = 'coat\\meshes\\coat_pwa_big.mesh';
const drawn = async (game, state) =>
  (await game.resolveItem('Items.coat_red', { gender: 'female', ...state })).components;
const radius = async (game, path) => radiusAt((await game.loadMesh(path)).chunks[0], 1.3);
const garment = (gender) => mesh(gender, undefined, { joints: JOINTS[gender] });

describe('a dynamic item', () => {
  test.each(['packed', 'project'])(
    'gets a mesh at the path for the tag of a body mod, %s',
    async (layout) => {
      const mod = coatMod();
      const result = await refitted(mod, { to: [{ body: bodyMod('Big') }], layout });
      expect([...result.files.keys()]).toEqual([
        layout === 'packed'
          ? 'archive/pc/mod/coat_big.archive'
          : 'source/archive/coat/meshes/coat_pwa_big.mesh',
      ]);
      const game = await withAddOn(mod, result);
      expect(await drawn(game, { body: 'big' })).toMatchObject([{ geometry: BIG, fellBack: [] }]);
      expect(await radius(game, BIG)).toBeCloseTo(0.185, 2);
      expect(await radius(game, FEMALE)).toBeCloseTo(0.16, 3);
    },
  );

  test('gets the patches and fixes of a source that has no materials', async () => {
    const mod = coatMod((draft) => {
      draft.xl += `  fix:\n    ${REFIT}:\n      context: { Shade: "it's: dark" }\n`;
    });
    const result = await refitted(mod, { from: { tag: 'lush', body: full } });
    expect(result.meshes).toMatchObject([{ source: REFIT, path: BIG }]);
    const game = await withAddOn(mod, result);
    expect((await game.loadMesh(BIG)).appearances.map(({ name }) => name)).toEqual(['red', 'blue']);
    expect(game.resources.fixOf(BIG).context.get('Shade')).toBe("it's: dark");
    expect(game.notes).toEqual([]);
  });

  test('keeps the refits that it has, unless asked', async () => {
    const mod = coatMod();
    const to = [{ tag: 'Lush', body: full }];
    const kept = await refitted(mod, { to });
    expect([statuses(kept), kept.files.size]).toEqual([[[REFIT, 'kept']], 0]);
    const replaced = await refitted(mod, { to, replace: true });
    expect([...replaced.files.keys()]).toEqual(['archive/pc/mod/!!!coat_lush.archive']);
    expect(await radius(await withAddOn(mod, replaced), REFIT)).toBeCloseTo(0.185, 2);
  });

  test('gets the mesh that the other gender lacked', async () => {
    const mod = coatMod((draft) => delete draft.resources[MALE]);
    const result = await refitted(mod, { to: [{ tag: 'base_body', body: masculine }] });
    expect(codes(result)).toEqual(['rebound', 'permission']);
    expect(await drawn(await withAddOn(mod, result), { gender: 'male' })).toMatchObject([
      { geometry: MALE },
    ]);
  });

  test('needs a tag', async () => {
    await expect(refitted(coatMod(), { to: [{ body: full }] })).rejects.toMatchObject({
      code: 'bad-tag',
    });
  });

  test('keeps its layers in order', async () => {
    const BADGE = 'coat\\meshes\\badge_{body}.mesh';
    const mod = coatMod((draft) => {
      const drawable = { ...draft.drawable, geometry: `*${BADGE}` };
      draft.part.components.push({ name: 't2_badge', id: 1004n, drawable });
      const badge = mesh('female', [tube({ radius: 0.1605 })], { joints: JOINTS.female });
      draft.resources[BADGE.replace('{body}', 'base_body')] = badge;
    });
    const game = await withAddOn(mod, await refitted(mod));
    const [inner, outer] = await Promise.all(
      [BIG, BADGE.replace('{body}', 'big')].map((path) => radius(game, path)),
    );
    expect(outer - inner).toBeGreaterThan(0.0003);
  });

  test('is known by its names in an archive without its tweaks', async () => {
    const resources = {
      [FEMALE]: garment('female'),
      [MALE]: garment('male'),
      [REFIT]: garment('female'),
    };
    expect(statuses(await refitted(memoryFile('coat.archive', archive(resources))))).toEqual([
      [BIG, 'written'],
    ]);
  });
});

describe('a fixed path', () => {
  test("gets a replacer that sorts first, for the body's gender alone", async () => {
    const mod = coatMod(classic);
    const result = await refitted(mod, { to: [{ body: full }] });
    expect([...result.files.keys()]).toEqual(['archive/pc/mod/!!!coat_full.archive']);
    expect(result.notes[0]).toMatchObject({ code: 'replacer', paths: [FEMALE] });
    expect(await radius(await withAddOn(mod, result), FEMALE)).toBeCloseTo(0.185, 2);
  });

  test('takes one body of several', async () => {
    const result = await refitted(coatMod(classic), {
      to: [
        { tag: 'a', body: full },
        { tag: 'b', body: full },
      ],
    });
    expect(codes(result)).toEqual(['path-taken', 'replacer', 'permission']);
  });

  test('is replaced in an archive that names nothing, and a damaged mesh costs only itself', async () => {
    const resources = {
      'a\\shirt.mesh': garment('female'),
      'a\\far.mesh': mesh('female', [tube({ from: 0.6, to: 0.7 })]),
    };
    const mod = folder('!!!!shirt', {
      'archive/pc/mod/!!!!shirt.archive': archive(resources, { names: false }),
      'archive/pc/mod/bad.archive': archive({ 'a\\bad.mesh': new Uint8Array(40) }),
    });
    const result = await refitted(mod);
    expect(result.meshes.map(({ status }) => status).sort()).toEqual([
      'skipped',
      'unchanged',
      'written',
    ]);
    expect([...result.files.keys()]).toEqual(['archive/pc/mod/!!!!!shirt_big.archive']);
    expect(await radius(await withAddOn(mod, result), 'a\\shirt.mesh')).toBeCloseTo(0.185, 2);
  });
});
