import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromHash, toHash } from '../src/room/address.js';
import { BLANK, CUTS, MODES } from '../src/room/state.js';

const name = fc.string({ unit: 'grapheme', minLength: 1 });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const changes = fc.record(
  {
    gender: fc.constantFrom('female', 'male'),
    wear: fc.array(name),
    undress: fc.boolean(),
    choices: fc.dictionary(
      name.filter((text) => !text.includes('=')),
      name,
    ),
    arms: fc.oneof(name, fc.constant('')),
    fit: fc.constantFrom('off', 'support', 'tailor'),
    ignoreSupport: fc.array(name),
    whatIf: fc.dictionary(
      name,
      fc.record({
        prefix: maybe(fc.constantFrom('', 't2')),
        sizeTag: maybe(fc.constantFrom('', 'Large')),
      }),
    ),
    pose: name,
    mode: fc.constantFrom(...MODES),
    cut: fc.constantFrom(...CUTS),
    exploded: fc.nat(100).map((percent) => percent / 100),
    selected: name,
  },
  { requiredKeys: [] },
);

test('any state survives the address', () => {
  fc.assert(
    fc.property(changes, (change) => {
      const state = { ...BLANK, ...change };
      expect(fromHash(new URL(toHash(state), 'http://room.invalid').hash)).toEqual(state);
    }),
  );
});

test('uncensored is neither written to an address nor read from one', () => {
  expect(toHash({ ...BLANK, uncensored: true })).toBe(toHash(BLANK));
  expect(fromHash('#room&uncensored=1').uncensored).toBe(false);
});

test('values that make no sense give way to the defaults', () => {
  const hash = '#room&fit=melt&exploded=9&cutAt=NaN&gender=x&whatIf=junk&choices=junk&mode=layers';
  expect(fromHash(hash)).toEqual({ ...BLANK, mode: 'layers' });
});

test("another page's anchor is not the room's state", () => {
  expect(fromHash('#usage')).toBeUndefined();
});
