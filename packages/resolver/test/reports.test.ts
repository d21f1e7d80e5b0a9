import { describe, expect, it } from 'vitest';
import {
  coatMod,
  component,
  pack,
  partNamed,
  plainMesh,
  tinyGame,
} from '@v/test-support/tiny-game';

const step = ({ steps }, link) => steps.find((one) => one.link === link);
const refitted = () =>
  tinyGame(
    coatMod([component('t2_coat', '*mod\\{body}.mesh')], {
      resources: { 'mod\\base_body.mesh': plainMesh(), 'mod\\patch.mesh': plainMesh('red') },
      xl: 'resource:\n  patch:\n    mod\\patch.mesh: mod\\base_body.mesh\n  link:\n    mod\\base_body.mesh: [mod\\alias.mesh]',
    }),
    { 'archive/pc/mod/older.archive': pack({ 'mod\\base_body.mesh': plainMesh() }) },
  );

describe('explain', () => {
  it('traces a record through every link, with the winning archive and each fallback', async () => {
    const explanation = await (await refitted()).explain('Items.Coat', { body: 'EBB' });
    expect(explanation.steps.map(({ link }) => link)).toEqual(
      expect.arrayContaining([
        'record',
        'factory',
        'root entity',
        'root appearance',
        'definition',
        'part',
        'material',
        'base material',
      ]),
    );
    expect(step(explanation, 'entityName').from).toMatch(/mod\.yaml:3$/);
    expect(step(explanation, 'template').detail).toBe('no such file: mod\\ebb.mesh');
    expect(step(explanation, 'mesh')).toMatchObject({
      from: 'mod.archive',
      detail: expect.stringMatching(
        /^beats older\.archive; patched by mod\\patch\.mesh \(.*mod\.xl:4\)$/,
      ),
    });
  });

  it('traces a path through its link to every archive that has it', async () => {
    const { steps } = await (await refitted()).explain('MOD/alias.mesh');
    expect(steps.slice(1).map(({ link, value }) => `${link} ${value}`)).toEqual([
      'link of mod\\base_body.mesh',
      'winner mod.archive',
      'loses older.archive',
      'patch mod\\patch.mesh',
    ]);
  });

  it('tells why an option draws, or does not', async () => {
    const game = await tinyGame();
    expect(step(await game.explain('hair_color'), 'option').detail).toMatch(
      /turned on by hairstyle/,
    );
    expect(step(await game.explain('hair_short'), 'option').detail).toMatch(/off$/);
    const part = partNamed(await game.plan(), 'a0_arms');
    expect(step(await game.explainPart(part), 'link').value).toBe('skin color');
    expect(step(await game.explain('Items.StrongArms'), 'group').value).toBe('holstered_strong');
    await expect(game.explain('hair_lung')).rejects.toMatchObject({
      code: 'unknown-thing',
      near: ['hair_long'],
    });
  });

  it('diagnoses the rules of one morph, or all of them', async () => {
    const game = await tinyGame();
    const rule = {
      equipmentType: 'Boots',
      slot: 'Feet',
      targetSlot: 'InnerChest',
      morph: 'Boots_high',
      value: 1,
    };
    const morphRules = {
      rules: [rule, { ...rule, equipmentType: 'Bots', morph: 'Other' }],
      equipmentTypes: { 'Items.Boots': 'Boots.High' },
    };
    const verdicts = async (thing, wear) =>
      (await game.explain(thing, { morphRules, wear })).steps
        .filter(({ depth }) => depth === 1)
        .map(({ link }) => link);
    expect(await verdicts('Boots_high', [])).toEqual(['slot-empty']);
    expect(await verdicts('morph-rules', ['Items.Boots', 'Items.Shirt'])).toEqual([
      'morph-missing',
      'type-mismatch',
    ]);
    expect((await game.plan({ morphRules })).notes).toMatchObject([
      { code: 'morph-type-unknown', rule: 1, near: ['Boots'] },
    ]);
  });
});
