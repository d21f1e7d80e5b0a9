import { describe, expect, it } from 'vitest';
import { readMorphRules } from '../src/index.js';

const rule = {
  equipmentType: 'Boots.High',
  slot: 'Feet',
  targetSlot: 'Legs',
  morph: 'Boots_high',
  value: -0.5,
};
const expected = { rules: [rule], equipmentTypes: { 'Items.Boots': 'Boots.High' } };
const yaml = `rules:
  - equipmentType: Boots.High
    slot: Feet
    targetSlot: Legs
    morph: Boots_high
    value: -0.5

equipmentTypes:
  Items.Boots: Boots.High
`;

describe('readMorphRules', () => {
  it.each([
    ['YAML', yaml],
    ['YAML with a BOM and CRLF', `\uFEFF${yaml.replaceAll('\n', '\r\n')}`],
    ['compact JSON', JSON.stringify(expected)],
    ['JSON indented with tabs', JSON.stringify(expected, null, '\t')],
  ])('reads %s', (_, text) => {
    expect(readMorphRules(new TextEncoder().encode(text))).toEqual(expected);
  });

  it.each([
    [
      yaml.replace('targetSlot', 'targetslot'),
      /unknown key "targetslot". Did you mean "targetSlot"\? \(line 4\)/,
    ],
    [yaml.replace('-0.5', 'lots'), /"lots", which is not a number \(line 2\)/],
    [yaml.replace('-0.5', '1e999'), /not a number/],
    [yaml.replace('    morph: Boots_high\n', ''), /rule 1 needs a morph/],
    [`${yaml}rules: []`, /has "rules" twice \(line 10\)/],
    ['rules: 3', /rules must be a list/],
    ['- a', /must be a map/],
  ])('names the file, line and cause of fault %#', (text, message) => {
    const read = () => readMorphRules(text, { file: 'my rules.yaml' });
    expect(read).toThrow(/^my rules\.yaml: /);
    expect(read).toThrow(message);
  });
});
