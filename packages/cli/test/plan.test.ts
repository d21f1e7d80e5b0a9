import { join } from 'node:path';
import { writeArchive, writeMaterialResource } from '@v/formats/write';
import { SAMPLE_SAVE } from '@v/sample';
import { sampleGameDir } from '@v/sample/node';
import { describe, expect, test } from 'vitest';
import { corpusFiles, corpusPath, hasCorpus, testData } from '@v/test-support/corpus';
import { gameFiles } from '@v/test-support/install-fixtures';
import { tempFolder } from '@v/test-support/temp';
import { TINY_RESOURCES } from '@v/test-support/tiny-resources';
import { expectRefusal, vbody } from '@v/test-support/vbody';

const part = (plan, owner) => plan.parts.find((one) => one.owner === owner);

test('the flags choose V', () => {
  const args = '--gender male --wear Items.Boots --wear Items.Trousers --arms Items.MantisBlades';
  const { json } = vbody('plan', '--json', ...args.split(' '), '--choice', 'skin_color=06_bl_dark');
  expect(json).toMatchObject({
    gender: 'male',
    arms: 'holstered_mantis',
    uncensored: false,
    notes: [],
  });
  expect(part(json, 'Items.Boots')).toMatchObject({
    score: 1050,
    geometry: expect.stringMatching(/\.mesh$/),
  });
  expect(part(json, 'body_color').meshAppearance).toBe('06_bl_dark');
  expect(part(json, 'Items.Trousers').ruleMorphs).toEqual([{ morph: 'Boots_high', value: 1 }]);
});

test.each([
  ['--first-person', { view: 'first-person' }],
  ['--creator', { view: 'creator', feet: 'Lifted' }],
  ['--head-only', { body: false }],
  ['--pose=ui_closeup_shot', { view: 'third-person', feet: 'Lifted' }],
])('%s reaches the plan', (flag, plan) => {
  expect(vbody('plan', '--json', flag).json).toMatchObject(plan);
});

test('doctor exits 1 when a default V does not load', () => {
  const { status, stdout } = vbody('doctor', '--game', tempFolder(gameFiles()));
  expect([status, stdout]).toEqual([1, expect.stringContaining('DOES NOT LOAD')]);
});

test('the bundle decodes a BC7 texture', () => {
  const bc7 = TINY_RESOURCES.find(({ texture }) => texture?.format === 'bc7');
  const archive = writeArchive([['demo\\textures\\candy.xbm', writeMaterialResource(bc7)]]);
  const mod = join(tempFolder({ '!.archive': archive }), '!.archive');
  const { decoded, failures } = vbody('doctor', '--json', '--mod', mod).json;
  expect([decoded.textures.bc7, failures]).toEqual([1, []]);
});

test('V is covered unless asked', () => {
  const covers = (...args) =>
    vbody('plan', '--json', ...args).json.parts.filter(({ censor }) => censor === 'cover');
  expect([covers().length, covers('--uncensored').length]).toEqual([1, 0]);
});

test.skipIf(!hasCorpus)('a plan says when a mod’s body or cover changes what is drawn', () => {
  const codes = (name) =>
    vbody('plan', '--json', '--mod', join(testData, `cases/covers/${name}.archive`)).json.notes.map(
      ({ code }) => code,
    );
  expect(codes('body+5')).toEqual(['cover-lifted']);
  expect(codes('one-triangle')).toEqual(['censored-twin']);
});

test('a save gives the choices and clothes, and a rule file replaces the morph rules', () => {
  const rules =
    'rules: [{equipmentType: B, slot: Feet, targetSlot: Legs, morph: Boots_low, value: 0.5}]\r\nequipmentTypes: {Items.Boots: B}';
  const file = join(tempFolder({ 'rules.yaml': `\ufeff${rules}` }), 'rules.yaml');
  return sampleGameDir().then((game) => {
    const { json } = vbody(
      'plan',
      '--json',
      '--save',
      join(game, SAMPLE_SAVE),
      '--morph-rules',
      file,
    );
    expect(json.arms).toBe('holstered_mantis');
    expect(part(json, 'Items.Trousers').ruleMorphs).toEqual([{ morph: 'Boots_low', value: 0.5 }]);
  });
});

test('the text forms give scores, traces, names and a summary', () => {
  expect(vbody('plan', '--wear', 'Items.Boots').stdout).toContain('50 for s1_, 1000 for Large');
  expect(vbody('explain', 'Items.demo_shirt_candy').stdout).toMatch(
    /factory.*root entity.*\.mesh/s,
  );
  expect(vbody('list', 'boots', '--json').json.items.map(({ record }) => record)).toContain(
    'Items.Boots',
  );
  const { items, failures } = vbody('doctor', '--json').json;
  expect([items.resolved, failures]).toEqual([items.total, []]);
});

test.each([
  [['plan', '--wear', 'Items.Jaket'], /Items\.Jacket/],
  [['plan', '--choice', 'skin_color'], /OPTION=VALUE/],
  [['plan', '--pose', 'ui_closeup'], /no clip named/],
  [['plan', '--creator', '--first-person'], /cannot be used with/],
  [['plan', '--gender', 'x'], /female, male/],
  [['plan', '--game', import.meta.dirname], /archive.pc.content/],
  [['plan', '--save', 'absent.dat'], /absent\.dat: no such file/],
  [['plan', '--save', import.meta.filename], /plan\.test\.ts: not a Cyberpunk 2077 save/],
  [['plan', '--mod', 'absent.zip'], /absent\.zip/],
  [['plan', '--wear', 'a\u001b[2Jb\nc'], /a\\u001b\[2Jb/],
  [['paln'], /Did you mean plan/],
])('%j is refused in one line', (args, message) => expectRefusal(vbody(...args), message));

describe.skipIf(!hasCorpus)('real files', () => {
  test.each(['female', 'male'])(
    'a packed mod and its project give a %s V the same mesh',
    (gender) => {
      const [packed, loose] = ['packed', '.'].map((folder) => {
        const mod = corpusPath('bjbutcher-b4_luxCrystals', folder);
        const { json } = vbody(
          'plan',
          '--json',
          '--gender',
          gender,
          '--mod',
          mod,
          '--wear',
          'Items.b4_luxcrystals_gold',
        );
        return json.parts
          .filter(({ section }) => section === 'item')
          .map(({ geometry, meshAppearance }) => [geometry, meshAppearance]);
      });
      expect(packed).toEqual([
        [expect.stringMatching(/b4_luxcrystals_p[wm]a_base_body\.mesh$/), 'gold'],
      ]);
      expect(loose).toEqual(packed);
    },
  );

  test('a real save plans on the sample, with notes for what the sample lacks', () => {
    const plans = corpusFiles(/sav\.dat$/).map(
      (save) => vbody('plan', '--json', '--save', save).json,
    );
    expect(plans.map(({ gender }) => gender).sort()).toEqual(['female', 'male', 'male']);
    for (const { notes } of plans) expect(notes.length).toBeGreaterThan(0);
  });
});
