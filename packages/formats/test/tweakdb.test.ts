import { depotHash, flatId, formatTweakId, readTweakDb, readTweakNames, tweakId } from '@v/formats';
import { recordTypeHash } from '@v/formats/internal';
import { writeTweakDb, writeTweakNames } from '@v/formats/write';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { murmur3 } from '../src/tweakdb/layout.js';

test('ids are those found in real saves', () => {
  expect(tweakId('Items.Underwear_Basic_01_Bottom')).toBe(134109548649);
  expect(tweakId('AttachmentSlots.Legs')).toBe(88927838005);
  expect(formatTweakId(134109548649)).toBe('<TDBID:398D5069:1F>');
});

test("a flat's id follows from its record's, and an id survives being spelt", () => {
  const name = fc.string({ unit: 'grapheme', maxLength: 150 }).map((text) => `A${text}`);
  fc.assert(
    fc.property(name, name, (record, field) => {
      expect(flatId(tweakId(record), field)).toBe(tweakId(`${record}.${field}`));
      expect(tweakId(formatTweakId(tweakId(record)))).toBe(tweakId(record));
    }),
  );
});

test('type hashes match the published vectors of MurmurHash3', () => {
  expect(murmur3('', 1)).toBe(0x514e28b7);
  expect(murmur3('Hello, world!', 0x9747b28c)).toBe(0x24884cba);
  expect(murmur3('abc', 0x9747b28c)).toBe(0xc84a62dd);
  expect(recordTypeHash('Clothing')).toBe(0xb926ec11);
});

test('reads a database spelt out byte by byte, whose keys are unsorted and carry offsets', () => {
  const bytes = Buffer.from(
    [
      '47dbb10b 08000000 04000000 00000000 20000000 72000000 82000000 86000000',
      // Two types: one that is unknown, and CName with two values and two keys at 0x4c.
      '02000000 0102030405060708 01000000 01000000 ffffffff',
      'f97a65a2e23de2a5 02000000 02000000 4c000000',
      '02000000 824f6b 826e6f 02000000 6ecb2df923aabbcc 00000000 0100000001000000 01000000',
      '01000000 351f83b414000000 11ec26b9 00000000 00000000',
    ]
      .join('')
      .replaceAll(' ', ''),
    'hex',
  );
  const database = readTweakDb(bytes);
  const slot = tweakId('AttachmentSlots.Legs');
  expect(database.flat(flatId(slot, 'entitySlotName'), 'CName')).toBe('Ok');
  expect(database.flat(2 ** 32 + 1, 'CName')).toBe('no');
  expect(database.flat(slot, 'CName')).toBeUndefined();
  expect(database.recordsOfType('Clothing')).toEqual([slot]);
});

const coat = () =>
  writeTweakDb([
    {
      name: 'Items.Coat',
      type: 'Clothing',
      flats: {
        tags: ['array:CName', ['a', '', 'ü']],
        none: ['array:CName', []],
        slots: ['array:TweakDBID', ['AttachmentSlots.Legs']],
        offset: ['Int32', -5],
        atlas: ['raRef:CResource', 'a\\b.inkatlas'],
        label: ['gamedataLocKeyWrapper', 12n],
        shift: ['Vector3', [1, 2, 0.5]],
        on: ['Bool', true],
      },
    },
  ]);

test('every type of flat survives a round trip', () => {
  const database = readTweakDb(coat());
  const flat = (field, type) => database.flat(tweakId(`Items.Coat.${field}`), type);
  expect(flat('tags', 'array:CName')).toEqual(['a', '', 'ü']);
  expect(flat('none', 'array:CName')).toEqual([]);
  expect(flat('slots', 'array:TweakDBID')).toEqual([88927838005]);
  expect(flat('offset', 'Int32')).toBe(-5);
  expect(flat('offset', 'Float')).toBeUndefined();
  expect(flat('atlas', 'raRef:CResource')).toBe(depotHash('a\\b.inkatlas'));
  expect([
    flat('label', 'gamedataLocKeyWrapper'),
    flat('shift', 'Vector3'),
    flat('on', 'Bool'),
  ]).toEqual([12n, [1, 2, 0.5], true]);
  expect(readTweakNames(writeTweakNames(['Items.Coat']))).toEqual(['Items.Coat']);
});

test('a damaged database gives data or a typed error', () => {
  const bytes = coat();
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, value) => {
      try {
        readTweakDb(bytes.with(at, value)).verify();
      } catch (error) {
        expect(error.name).toBe('FormatError');
      }
    }),
    { numRuns: 500 },
  );
  expect(() => readTweakDb(bytes.with(4, 5), { file: 'old.bin' })).toThrow(
    /old\.bin: TweakDB version 5\.4/,
  );
});
