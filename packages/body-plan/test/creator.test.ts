import { feetState, neededOptions, planV } from '@v/body-plan';
import { expect, test } from 'vitest';
import { creator, item, owners } from '@v/test-support/plans';

const plan = (input = {}) => planV({ gender: 'female', creator: creator(input.gender), ...input });

test('the default V loads skin first and the cover last, each part once', () => {
  const { parts, omitted, morphs } = plan();
  expect(owners(parts)).toEqual([
    'skin_type',
    'body_color',
    'eyes_color',
    'hair_color',
    'tattoo',
    'flat_feet',
    'holstered_default_tpp',
    'underpants',
  ]);
  expect(parts.map((part) => part.layer).join(' ')).toBe(
    'body body decal garment decal body body decal',
  );
  expect(omitted.map(({ owner, reason }) => `${owner} ${reason.code}`)).toEqual([
    'body_color repeated',
    'nipples censored',
    'genitals censored',
  ]);
  expect(morphs).toEqual(['big_breast']);
});

test('a masculine V has no feet groups, and arms that are not split by camera', () => {
  const male = plan({ gender: 'male' });
  expect(male.feet).toBe('');
  expect(male.groups.map(({ name }) => name)).toEqual([
    'TPP',
    'hairs',
    'TPP_Body',
    'genitals',
    'breast',
    'holstered_default',
  ]);
});

test('first person and the creator puppet read their own groups', () => {
  expect(owners(plan({ view: 'first-person' }).parts)).toEqual([
    'flat_feet',
    'fpp_body',
    'holstered_default_fpp',
  ]);
  const puppet = owners(plan({ view: 'creator' }).parts);
  expect(puppet).toContain('lifted_feet');
  expect(puppet).not.toContain('flat_feet');
});

test('with the body off the head is planned alone, undressed and censored', () => {
  const head = plan({ body: false, uncensored: true, items: [item('hat', 'Head', 'h1_hat')] });
  expect(owners(head.parts)).toEqual(['skin_type', 'eyes_color', 'hair_color']);
  expect(head.uncensored).toBe(false);
});

test.each([
  [undefined, 'Flat', 'flat_feet'],
  [[], 'Lifted', 'lifted_feet'],
  [['FlatShoes', 'HighHeels'], 'HighHeels', 'lifted_feet'],
  [['FlatShoes'], 'FlatShoes', 'lifted_feet'],
  [['force_FlatFeet'], 'FlatShoes', 'flat_feet'],
  [['force_FlatFeet', 'HighHeels'], 'HighHeels', 'flat_feet'],
])('footwear tagged %j gives %s feet from %s', (tags, state, group) => {
  expect(feetState('female', tags)).toMatchObject({ state, group });
});

test('only visible footwear lifts the feet', () => {
  const shoes = item('shoes', 'Feet', 's1_shoes');
  expect(owners(plan({ items: [shoes] }).parts)).toContain('lifted_feet');
  expect(plan({ items: [{ ...shoes, hidden: true }] }).feet).toBe('Flat');
});

test.each(['default', 'strong', 'nanowire', 'launcher', 'mantis'])('holster state %s', (state) => {
  const appearanceName = `holstered_${state}`;
  const { parts, notes } = plan({ arms: { id: 'Items.Arms', appearanceName } });
  expect(owners(parts.filter(({ section }) => section === 'arms'))).toEqual([
    `${appearanceName}_tpp`,
  ]);
  expect(notes).toEqual([]);
});

test.each([
  [{}, 'no holsteredItem'],
  [{ holsteredItem: 'Items.H' }, 'Items.H has no appearanceName'],
  [{ appearanceName: 'holstered_new' }, 'no group holstered_new'],
])('a chain that ends at %j draws the default arms, with a note', (chain, cause) => {
  const { arms, notes } = plan({ arms: { id: 'Items.Arms', ...chain } });
  expect(arms).toBe('holstered_default');
  expect(notes[0].message).toContain(cause);
});

test('the needed options are those that the plan draws or keeps on standby', () => {
  const input = { gender: 'female', creator: creator() };
  const { parts, standby } = planV(input);
  const needed = neededOptions(input).map(({ name }) => name);
  expect(new Set(needed)).toEqual(new Set([...owners(parts), ...owners(standby), 'breast']));
});
