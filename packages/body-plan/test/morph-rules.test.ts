import {
  applyMorphInfluences,
  diagnoseMorphRules,
  dumpMorphRules,
  PlanError,
  planV,
  resolveMorphRules,
} from '@v/body-plan';
import { expect, test } from 'vitest';
import { component, item } from '@v/test-support/plans';

const rule = (equipmentType, slot, value, morph = 'M', targetSlot = 'Legs') => ({
  equipmentType,
  slot,
  targetSlot,
  morph,
  value,
});
const worn = (slot, equipmentType, meshes) => ({ slot, equipmentType, meshes });
const values = (rules, equipped) => resolveMorphRules(rules, equipped).map(({ value }) => value);

test('types match by whole segments in any case; slots match exactly', () => {
  const rules = [rule('Gloves', 'Hands', 1)];
  expect(values(rules, [worn('Hands', 'gloves.Open')])).toEqual([1]);
  expect(values(rules, [worn('Hands', 'GlovesLong')])).toEqual([]);
  expect(values(rules, [worn('Hands.Left', 'Gloves')])).toEqual([]);
  expect(values([rule('Gloves.Open', 'Hands', 1)], [worn('Hands', 'Gloves')])).toEqual([]);
});

test('within an item the later rule wins, whatever its depth or size', () => {
  const rules = [
    rule('Boots.High', 'Feet', 1),
    rule('Boots', 'Feet', 0.2),
    rule('Boots', 'Feet', 3, 'N'),
  ];
  const result = resolveMorphRules(rules, [worn('Feet', 'Boots.High')]);
  expect(result.map(({ morph, value, reason }) => [morph, value, reason.code])).toEqual([
    ['M', 0.2, 'later-rule'],
    ['N', 3, 'only-rule'],
  ]);
});

test('between items the largest magnitude wins, and a replaced value never competes', () => {
  const equipped = [worn('Feet', 'A'), worn('Hands', 'B')];
  expect(values([rule('A', 'Feet', 0.5), rule('B', 'Hands', -0.8)], equipped)).toEqual([-0.8]);
  expect(
    values([rule('A', 'Feet', 1), rule('A', 'Feet', 0), rule('B', 'Hands', 0.3)], equipped),
  ).toEqual([0.3]);
});

test.each([
  ['apple', 'Banana'],
  ['A', 'A.B'],
  ['A.Z', 'A-B'],
  ['S10', 'S2'],
])('in a tie %s beats %s', (first, second) => {
  const rules = [rule('T', second, 1), rule('T', first, -1)];
  const [influence] = resolveMorphRules(rules, [worn(second, 'T'), worn(first, 'T')]);
  expect([influence.value, influence.reason.code]).toEqual([-1, 'alphabetical-tie']);
});

test('a weight that is not finite is refused', () => {
  expect(() => resolveMorphRules([rule('A', 'Feet', NaN)], [])).toThrow(PlanError);
});

test('managed morphs reset to zero and others are kept', () => {
  const influences = resolveMorphRules([rule('A', 'Feet', 1)], [worn('Feet', 'A')]);
  const dressed = applyMorphInfluences({ weights: { Own: 0.4 }, managed: [] }, influences, 'Legs');
  expect(dressed.weights).toEqual({ Own: 0.4, M: 1 });
  expect(applyMorphInfluences(dressed, [], 'Legs')).toEqual({
    weights: { Own: 0.4, M: 0 },
    managed: [],
  });
});

test('the diagnosis names the first thing that stopped each rule', () => {
  const cases = [
    [rule('Hat', 'Head', 1), 'slot-empty'],
    [rule('Shoes', 'Feet', 1), 'type-mismatch'],
    [rule('Boots', 'Feet', 1, 'M', 'Face'), 'target-slot-empty'],
    [rule('Boots', 'Feet', 1, 'M', 'Hands'), 'no-mesh'],
    [rule('Boots', 'Feet', 1, 'm'), 'morph-missing'],
    [rule('Boots', 'Feet', 9), 'replaced'],
    [rule('Gloves', 'Hands', 0.1), 'outweighed'],
    [rule('Boots', 'Feet', 1), 'applied'],
  ];
  const equipped = [
    worn('Feet', 'Boots'),
    worn('Hands', 'Gloves', []),
    worn('Legs', 'Pants', [['M']]),
  ];
  const diagnoses = diagnoseMorphRules(
    cases.map(([made]) => made),
    equipped,
  );
  expect(diagnoses.map(({ code }) => code)).toEqual(cases.map(([, code]) => code));
  expect(diagnoses[4].message).toContain('one has M');
  expect(dumpMorphRules([cases[7][0]])).toEqual(['1. Boots in Feet sets M = 1 on Legs']);
});

test('a plan gives rule morphs to the target, from visible items only', () => {
  const morphRules = ['M', 'Typo', 'GarmentSupport'].map((morph) =>
    rule('Boots', 'Feet', 1, morph),
  );
  const boots = item('boots', 'Feet', 's1_b', { equipmentType: 'Boots' });
  const pants = {
    id: 'pants',
    area: 'Legs',
    components: [component('l1_p', { morphNames: ['M'] })],
  };
  const plan = planV({ gender: 'male', items: [boots, pants], morphRules });
  expect(plan.parts.map((part) => part.ruleMorphs)).toEqual([[{ morph: 'M', value: 1 }], []]);
  expect(plan.notes.map(({ code }) => code)).toEqual(['morph-reserved', 'morph-missing']);
  const hidden = planV({ gender: 'male', items: [{ ...boots, hidden: true }, pants], morphRules });
  expect(hidden.morphInfluences).toEqual([]);
});
