import { partsToDraw, planV, RULES } from '@v/body-plan';
import { expect, test } from 'vitest';
import { creator, item, owners } from '@v/test-support/plans';

const plan = (changes = {}, input = {}, rules = RULES) => {
  const change = (option) =>
    changes[option.name] === null ? undefined : { ...option, ...changes[option.name] };
  return planV({ gender: 'female', creator: creator('female', change), ...input }, rules);
};
const COVER = 'underpants/i0_cover';
const bodyOwners = ({ parts }) => owners(parts.filter(({ section }) => section !== 'head'));

test('by default the skin is covered and its twin stands by', () => {
  const { parts, standby } = plan();
  expect(parts.flatMap((part) => (part.censor ? `${part.owner} ${part.censor}` : []))).toEqual([
    'body_color covered',
    'underpants cover',
  ]);
  expect(owners(standby)).toEqual(['body_color_censored']);
});

test('a lost cover swaps the skin for its twin; a lost twin too withdraws the body', () => {
  const made = plan();
  const swapped = partsToDraw(made, [COVER]);
  expect(bodyOwners(swapped)).toEqual([
    'body_color_censored',
    'tattoo',
    'flat_feet',
    'holstered_default_tpp',
  ]);
  expect(swapped.notes[0].code).toBe('censored-twin');
  const withdrawn = partsToDraw(made, [COVER, made.standby[0].id]);
  expect(bodyOwners(withdrawn)).toEqual([]);
  expect(withdrawn.notes[0].message).toMatch(/body is not drawn, because the cover i0_cover/);
});

test('any other loss costs only its own part', () => {
  const made = plan();
  const drawn = partsToDraw(made, ['tattoo/tx_000_pwa', made.standby[0].id]);
  expect(drawn).toEqual({ parts: made.parts.filter(({ owner }) => owner !== 'tattoo'), notes: [] });
});

test.each([
  null,
  { components: [] },
  { broken: true },
  { unknown: true },
  { censor: { flags: 16, action: 'Activate' } },
])('a cover that is %j is lost already in the plan', (underpants) => {
  const made = plan({ underpants });
  expect(bodyOwners(made)).toContain('body_color_censored');
  expect(bodyOwners(made)).not.toContain('body_color');
  expect(bodyOwners(plan({ underpants, body_color_censored: { broken: true } }))).toEqual([]);
});

test('a cover that an item masks is lost, unless the skin under it is masked too', () => {
  const overrides = [{ component: 'i0_', chunkMask: '0' }];
  const skin = (definitionTags) =>
    bodyOwners(
      plan({}, { items: [item('suit', 'Outfit', 't1_s', { overrides, definitionTags })] }),
    )[0];
  expect(skin([])).toBe('body_color_censored');
  expect(skin(['hide_Chest'])).toBe('body_color_censored');
  expect(skin(['hide_Chest', 'hide_LowerAbdomen'])).toBe('body_color');
});

test('skin that a tag unmasks through the lifted feet is covered skin too', () => {
  const tagMasks = { reveal: { t0_: { show: [0] } } };
  const items = [item('shoes', 'Feet', 's1_s', { definitionTags: ['reveal'] })];
  const made = plan({}, { items }, { ...RULES, tagMasks });
  expect(bodyOwners(made)).toContain('lifted_feet');
  expect(bodyOwners(partsToDraw(made, [COVER]))).not.toContain('lifted_feet');
});

test('uncensored draws what the game does, and lifts no other flag', () => {
  const input = { uncensored: true };
  const made = plan({ tattoo: { censor: { flags: 17, action: 'Deactivate' } } }, input);
  expect(bodyOwners(made)).toEqual([
    'body_color',
    'nipples',
    'genitals',
    'flat_feet',
    'holstered_default_tpp',
  ]);
  expect(made.standby).toEqual([]);
  expect(bodyOwners(plan({ nipples: { unknown: true } }, input))).not.toContain('nipples');
  expect(bodyOwners(plan({}, { ...input, items: [item('p', 'Legs', 'l1_p')] }))).not.toContain(
    'genitals',
  );
});
