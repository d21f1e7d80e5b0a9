import {
  explainGarmentScore,
  garmentScore,
  isBodyClass,
  maySqueeze,
  orderLayers,
  planLoose,
  RULES,
} from '@v/body-plan';
import { expect, test } from 'vitest';
import { component } from '@v/test-support/plans';

test('the 13 prefixes rise by ten', () => {
  const prefixes = 's0 l0 a0 t0 h0 s1 l1 t1 i1 hh h1 h2 t2'.split(' ');
  expect(prefixes.map((prefix) => garmentScore(`${prefix}_x`))).toEqual(
    prefixes.map((_, i) => i * 10),
  );
});

test.each([
  ['t0_000_pma_base__full', ['PlayerBodyPart'], -1970],
  ['t2_jacket', ['Tight'], -880],
  ['l1_jeans', ['Normal'], 60],
  ['s1_boots', ['hide_Feet', 'Large'], 1050],
  ['t2_coat', ['XLarge', 'Tight'], 2120],
  ['t1_x', ['Large', 'PlayerBodyPart'], -1930],
  ['T1_upper_case', [], 0],
  ['t1x', ['Large'], 1000],
  ['g1_gloves', ['constructor'], 0],
])('%s with %j scores %i', (name, tags, score) => {
  expect(garmentScore(name, tags)).toBe(score);
});

test('a score names its terms, and the table can be replaced', () => {
  const { reason } = explainGarmentScore('t0_body', ['PlayerBodyPart']);
  expect(reason.message).toBe('30 for t0_, -2000 for PlayerBodyPart');
  expect(garmentScore('g1_x', [], { ...RULES.scores, prefixes: { g1: 75 } })).toBe(75);
});

test('body class is a prefix that ends in 0', () => {
  expect(['t0_a', 'i0_a', 'n0_a', 't1_a', 'body', 't0'].map(isBodyClass)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('only a higher garment squeezes a garment', () => {
  const garment = (score) => ({ score, layer: 'garment' });
  const code = (outer, inner) => maySqueeze(outer, inner).reason.code;
  expect(maySqueeze(garment(120), garment(70)).squeezes).toBe(true);
  expect(code(garment(70), garment(120))).toBe('lower-score');
  expect(code(garment(70), garment(70))).toBe('equal-scores');
  expect(code(garment(70), { score: 30, layer: 'body' })).toBe('never-squeezed');
  expect(code({ score: 30, layer: 'body' }, garment(-930))).toBe('not-a-garment');
  expect(code({ score: 0, layer: 'decal' }, garment(-930))).toBe('not-a-garment');
});

test('loose meshes layer body first, then by score, with ties kept in order', () => {
  const plan = planLoose([
    component('s1_boots', { visualTags: ['Large', 'Tight'] }),
    component('t1_b'),
    component('t1_a'),
    component('scarf'),
    component('t1_top', { visualTags: ['Tight'] }),
    component('t0_body'),
  ]);
  expect(
    orderLayers(plan.parts)
      .map((part) => part.component)
      .join(' '),
  ).toBe('t0_body t1_top scarf t1_b t1_a s1_boots');
  expect(plan.notes.map((note) => note.code)).toEqual(['several-size-tags', 'no-prefix']);
});

test('a prefix that scores nothing is no fault', () => {
  expect(planLoose([component('f1_glasses'), component('g1_gloves')]).notes).toEqual([]);
});
