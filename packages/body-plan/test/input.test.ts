import { planV, PlanError } from '@v/body-plan';
import { defaultBody } from '@v/body-plan/default-body';
import { describe, expect, test } from 'vitest';
import { component, item, owners } from '@v/test-support/plans';

const plan = (input = {}) =>
  planV({ gender: 'female', creator: defaultBody(input.gender ?? 'female'), ...input });
const boots = (more) => item('Boots', 'Feet', 's1_boots', more);

describe('wrong input', () => {
  test.each([
    [{ gender: 'Male' }, 'bad-gender'],
    [{ gender: 'male', view: 'fpp' }, 'bad-view'],
  ])('%j throws %s', (input, code) => {
    expect(() => planV(input)).toThrow(PlanError);
    expect(() => planV(input)).toThrow(expect.objectContaining({ code }));
  });

  test.each([
    [{ area: 'feet' }, { code: 'area-unknown', near: ['Feet'] }],
    [{ area: undefined }, { code: 'area-unknown' }],
    [{ tags: ['Large'] }, { code: 'tag-misplaced', belongsIn: 'visualTags' }],
    [{ size: 'HighHeels' }, { code: 'tag-misplaced', belongsIn: 'tags' }],
    [{ tags: ['hide_Chest'] }, { code: 'tag-misplaced', belongsIn: 'definitionTags' }],
    [{ tags: ['highheels'] }, { code: 'tag-misspelt', near: ['HighHeels'] }],
    [{ outfitSlot: 'feet' }, { code: 'outfit-slot-unknown', near: ['Feet'] }],
  ])('an item with %j leaves a note', (more, note) => {
    expect(plan({ items: [boots(more)] }).notes).toMatchObject([{ ...note, part: 'Boots' }]);
  });

  test('only true uncensors', () => {
    expect(plan({ uncensored: 'false' })).toEqual(plan());
  });

  test('a rule for an unknown slot leaves a note', () => {
    const morphRules = [
      { equipmentType: 'Boots', slot: 'Feet', targetSlot: 'legs', morph: 'High', value: 1 },
    ];
    expect(plan({ morphRules }).notes).toMatchObject([
      { code: 'morph-slot-unknown', rule: 0, near: ['Legs'] },
    ]);
  });

  test('a creator needs no perspectives, and one with no body group leaves a note', () => {
    const creator = (name) => ({
      options: [{ name: 'skin', section: 'body', components: [component('t0_body')] }],
      groups: [{ name, section: 'body', options: ['skin'] }],
    });
    expect(owners(plan({ creator: creator('TPP_Body') }).parts)).toEqual(['skin']);
    expect(plan({ creator: creator('Body') }).notes).toMatchObject([
      { code: 'body-group-missing' },
    ]);
  });
});

describe('the default body', () => {
  test.each(['female', 'male'])('of a %s V is covered, with no note', (gender) => {
    const { parts, standby, notes } = plan({ gender });
    expect([parts.flatMap(({ censor }) => censor ?? []), standby.length, notes]).toEqual([
      ['covered', 'cover'],
      1,
      [],
    ]);
  });

  test('takes its feet from the items', () => {
    expect(owners(plan().parts)).toContain('flat_feet');
    expect(owners(plan({ items: [boots()] }).parts)).toContain('lifted_feet');
  });

  test('has no nails with Gorilla Arms, or under hide_Nails', () => {
    const hasNails = (input) => owners(plan(input).parts).includes('nails_color_tpp');
    const arms = (appearanceName) => ({ arms: { id: 'Arms', appearanceName } });
    const gloves = { items: [item('Gloves', 'Outfit', 'g1_gloves', { tags: ['hide_Nails'] })] };
    expect([{}, arms('holstered_mantis'), arms('holstered_strong'), gloves].map(hasNails)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('has plain arms under hide_ArmCyberware', () => {
    const items = [item('Suit', 'Outfit', 't2_suit', { tags: ['hide_ArmCyberware'] })];
    expect(plan({ items, arms: { id: 'Arms', appearanceName: 'holstered_strong' } }).arms).toBe(
      'holstered_default',
    );
  });

  test('reports the feet and arms that the creator view draws', () => {
    const puppet = plan({
      view: 'creator',
      arms: { id: 'Arms', appearanceName: 'holstered_strong' },
    });
    expect(puppet).toMatchObject({ feet: 'Lifted', arms: 'holstered_default' });
    expect(owners(puppet.parts)).toEqual(
      expect.arrayContaining(['lifted_feet', 'h_default_arms_colors_tpp']),
    );
  });

  test("lifts bare feet in the creator's idles alone", () => {
    const feet = (input) => plan(input).groups.find(({ name }) => name.endsWith('_feet'));
    expect(feet({ pose: 'ui_closeup_shot' })).toMatchObject({
      name: 'lifted_feet',
      reason: { code: 'creator-idle' },
    });
    expect(feet({ pose: 'UI_full_shot' }).name).toBe('flat_feet');
    expect(
      feet({ pose: 'ui_closeup_shot', items: [boots({ tags: ['force_FlatFeet'] })] }).name,
    ).toBe('flat_feet');
  });
});

test.each([
  ['hide_Beard', ['piercing']],
  ['hide_FacialCustomization', ['beard']],
])('%s hides its group', (tag, left) => {
  const members = { beards: 'beard', face: 'piercing' };
  const creator = {
    options: Object.values(members).map((name) => ({
      name,
      section: 'head',
      components: [component(name)],
    })),
    groups: Object.entries(members).map(([name, option]) => ({
      name,
      section: 'head',
      options: [option],
    })),
  };
  expect(
    owners(plan({ creator, items: [{ id: 'Mask', area: 'Face', tags: [tag] }] }).parts),
  ).toEqual(left);
});
