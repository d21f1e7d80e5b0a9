import { componentSearch, readComponentIdentities } from '@v/formats/internal';
import { writeEntity } from '@v/formats/write';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const found = (component, ...keys) =>
  readComponentIdentities(writeEntity({ components: [component] }), {}, componentSearch(keys));

test('a component is found by its id, and by the start of its name', () => {
  const names = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(names, fc.bigInt(1n, 2n ** 64n - 1n), (word, id) => {
      const component = { name: `t1_${word}&gender=w`, id };
      expect(found(component, 'other', id)).toEqual([component]);
      expect(found(component, `t1_${word}`, 2n ** 63n)).toEqual([component]);
    }),
  );
});

test('an entity with none of the keys is not decoded', () => {
  expect(found({ name: 't1_coat', id: 2n }, 't1_c.at', 0x1122334455667788n)).toEqual([]);
});
