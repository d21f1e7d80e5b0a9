import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bestMatch, parseDynamicName, selectComponents } from '../src/archive-xl/dynamic-name.js';
import { snakeCase, substitute, substitutePath } from '../src/archive-xl/substitution.js';
import { nearNames } from '../src/near-names.js';

const map = (entries) => new Map(Object.entries<string>(entries));
const named = (...names) => names.map((name) => ({ name }));
const state = map({ gender: 'w', camera: 'tpp', feet: 'lifted', body: 'ebb', empty: '' });

describe('dynamic names', () => {
  it('splits a variant into numbered pieces and local attributes', () => {
    const { base, locals } = parseDynamicName('coat_!red++feet=flat+gold%x&y');
    expect(base).toBe('coat_');
    expect(Object.fromEntries(locals)).toEqual({
      variant: 'red++feet=flat+gold',
      'variant.1': 'red',
      'variant.2': 'gold',
      feet: 'flat',
    });
    expect(parseDynamicName('coat_&Female')).toBeUndefined();
  });

  it.each([
    [['a', 'a&camera=tpp', 'a&camera=tpp&gender=w'], 'a&camera=tpp&gender=w'],
    [['a&camera=tpp&gender=w', 'a!blue!red'], 'a!blue!red'],
    [['a&gender=w', 'a&camera=tpp'], 'a&gender=w'],
    [['a!blue', 'a&camera=fpp', 'a'], 'a'],
    [['a&empty=', 'a&unknown=1'], undefined],
  ])('of %j picks %s', (names, winner) => {
    expect(bestMatch(named(...names), 'red', state)?.name).toBe(winner);
  });

  it('keeps plain duplicates, unless a conditional one of their name matches', () => {
    const components = named('a', 'a', 'a&gender=m', 'b', 'b&gender=w', 'b!red', 'c!blue');
    expect(selectComponents(components, 'red', state).map(({ name }) => name)).toEqual([
      'a',
      'a',
      'b!red',
    ]);
  });
});

describe('substitution', () => {
  it.each([
    ['BaseBody', 'base_body'],
    ['TPP', 'tpp'],
    ['EBB_RB', 'ebb_rb'],
    ['SoloArms', 'solo_arms'],
    ['v2Body', 'v2_body'],
  ])('writes %s as %s', (name, snake) => expect(snakeCase(name)).toBe(snake));

  it.each([
    ['*p{gender}a_{variant}', 'pwa_red'],
    ['p{gender}a', 'p{gender}a'],
    ['*plain', '*plain'],
    ['*{gender}_{open', '*{gender}_{open'],
    ['*a_{nothing}_b', 'a__b'],
    ['*a_{nothing}?', ''],
    ['*a_{gender}?', 'a_w'],
  ])('turns %s into "%s"', (template, text) => {
    expect(substitute(template, map({ variant: 'red' }), state).text).toBe(text);
  });

  it('falls back to flat feet, then the base body, then both, but not for a local attribute', () => {
    const tried = (locals) =>
      substitutePath('*{body}_{feet}', map(locals), state, () => false).tried;
    expect(tried({})).toEqual(['ebb_lifted', 'ebb_flat', 'base_body_lifted', 'base_body_flat']);
    expect(tried({ feet: 'heels' })).toEqual(['ebb_heels', 'base_body_heels']);
  });

  it('never reads a value as a template or a replacement pattern', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'${}&*?a') }), (value) => {
        expect(substitute('*<{variant}>', map({ variant: value }), state).text).toBe(`<${value}>`);
      }),
    );
  });
});

describe('near names', () => {
  const known = ['Items.Jacket_01', 'Items.Jacket_02_long', 'Items.Boots'];
  it.each([
    ['items.jacket_01', 'Items.Jacket_01'],
    ['Items.Bots', 'Items.Boots'],
    ['boots', 'Items.Boots'],
    ['Something.Else', undefined],
  ])('for %s the nearest is %s', (name, nearest) =>
    expect(nearNames(name, known)[0]).toBe(nearest),
  );
});
