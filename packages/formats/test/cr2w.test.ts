import { depotHash, readCr2w, readPackage, RedBuffer, RedObject } from '@v/formats';
import { crc32, fnv1a64, hashPath, normalizeDepotPath } from '@v/formats/internal';
import { node, writeCr2w, writePackage } from '@v/formats/write';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ByteReader } from '../src/bytes/byte-reader.js';
import { ByteWriter } from '../src/bytes/byte-writer.js';
import { halfFloats, toHalfFloat } from '../src/bytes/half.js';
import { nameHash } from '../src/bytes/hash.js';

describe('bytes', () => {
  test('hashes give their published check values', () => {
    expect([fnv1a64('a'), nameHash('CMesh'), crc32('123456789')]).toEqual([
      0xaf63dc4c8601ec8cn,
      0x6aecd0e1,
      0xcbf43926,
    ]);
    expect(crc32('6789', crc32('12345'))).toBe(0xcbf43926);
  });

  test('FNV in halves equals FNV in whole', () => {
    const whole = (bytes) =>
      bytes.reduce(
        (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n),
        0xcbf29ce484222325n,
      );
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => void expect(fnv1a64(bytes)).toBe(whole(bytes))),
    );
  });

  test('a path has one hash however it is spelt, and that is the one in a real save', () => {
    const tidy = 'base\\characters\\common\\player_base_bodies\\appearances\\t0_000_base__full.app';
    const untidy = ` "/${tidy.replaceAll('\\', '//').toUpperCase()}"\r\n`;
    expect(normalizeDepotPath(untidy)).toBe(tidy);
    for (const path of [tidy, untidy, hashPath(depotHash(tidy))])
      expect(depotHash(path)).toBe(0xc09462753272511bn);
    expect(depotHash(' / ')).toBe(0n);
  });

  test('variable-length integers and strings read back', () => {
    fc.assert(
      fc.property(fc.integer(), fc.string({ unit: 'grapheme' }), (number, text) => {
        const reader = new ByteReader(new ByteWriter().vlq(number).vstring(text).finish());
        expect([reader.vlq(), reader.vstring(), reader.remaining]).toEqual([number, text, 0]);
      }),
    );
  });

  test('every finite half float reads back', () => {
    const wrong = halfFloats().filter(
      (value, bits) => Number.isFinite(value) && value !== 0 && toHalfFloat(value) !== bits,
    );
    expect([wrong.length, halfFloats()[0x3c00], halfFloats()[0xc000]]).toEqual([0, 1, -2]);
  });
});

const word = fc.stringMatching(/^[a-z]{1,8}$/);
const scalars = [
  ['Bool', fc.boolean()],
  ['Int8', fc.integer({ min: -128, max: 127 })],
  ['Uint16', fc.nat(0xffff)],
  ['Int32', fc.integer()],
  ['Uint64', fc.bigInt({ min: 0n, max: 2n ** 64n - 1n })],
  ['Float', fc.float({ noNaN: true })],
  ['CName', word],
  ['String', fc.string()],
  ['raRef:CMesh', word],
  ['EAnUnknownEnum', word],
  ['DataBuffer', fc.uint8Array()],
];
const { object } = fc.letrec((tie) => {
  const nested = [
    ['aStruct', tie('object')],
    ['handle:aStruct', tie('object')],
  ];
  const typed = (types) =>
    fc.oneof(
      ...types.flatMap(([type, value]) => [
        fc.tuple(fc.constant(type), value),
        fc.tuple(fc.constant(`array:${type}`), fc.array(value, { maxLength: 3 })),
      ]),
    );
  const property = fc.oneof({ maxDepth: 3 }, typed(scalars), typed(nested));
  return {
    object: fc
      .dictionary(word, property, { maxKeys: 4 })
      .map((properties) => node('aStruct', properties)),
  };
});

/** What was read, in the shape that it was written in. */
function asInput(value) {
  if (value instanceof RedBuffer) return value.bytes();
  if (Array.isArray(value)) return value.map(asInput);
  if (!(value instanceof RedObject)) return value;
  const properties = value.fields.map(({ name, type }) => [name, [type, asInput(value.get(name))]]);
  return node(value.className, Object.fromEntries(properties));
}

describe.each([
  ['a CR2W file', (root) => readCr2w(writeCr2w(root)).root],
  ['a package', (root) => readPackage(writePackage([root])).roots[0]],
])('%s', (_, reread) => {
  test('gives back any tree of values, with no table of classes or enums', () => {
    fc.assert(fc.property(object, (root) => void expect(asInput(reread(root))).toEqual(root)));
  });

  test('keeps absence visible, and fills in class defaults', () => {
    const read = reread(
      node('entMeshComponent', { visualScale: node('Vector3', { X: ['Float', 2] }) }),
    );
    expect([
      read.has('meshAppearance'),
      read.string('meshAppearance'),
      read.bool('isEnabled'),
    ]).toEqual([false, 'default', true]);
    expect(['X', 'Y'].map((axis) => read.struct('visualScale').number(axis))).toEqual([2, 1]);
  });

  test('coerces a property that a mod stored with an older type', () => {
    const read = reread(
      node('a', { count: ['Bool', true], mask: ['Uint32', 5], on: ['Uint8', 2] }),
    );
    expect([
      read.number('count'),
      read.bigint('mask'),
      read.bool('on'),
      read.objects('on'),
    ]).toEqual([1, 5n, true, []]);
  });

  test('reads bitfields, and handles that are null, shared or cyclic', () => {
    const root = node('a', { mask: ['EUnknownFlags', ['One', 'Two']] });
    root.properties.links = ['array:handle:a', [root, null, root]];
    const read = reread(root);
    expect(read.flags('mask')).toEqual(['One', 'Two']);
    expect(read.list('links').map((link) => link === read)).toEqual([true, false, true]);
  });
});

test('a body without its buffers opens, and fails only where a buffer is read', () => {
  const bytes = writeCr2w(
    node('a', { size: ['Uint8', 7], data: ['DataBuffer', new Uint8Array(40)] }),
  );
  const file = readCr2w(bytes.subarray(0, -40), { file: 'a.mesh' });
  expect(file.root.number('size')).toBe(7);
  for (const read of [() => file.root.buffer('data'), () => file.assertComplete()]) {
    expect(read).toThrow(expect.objectContaining({ code: 'truncated', file: 'a.mesh' }));
  }
});

test('an embedded file is found by the path that refers to it', () => {
  const embedded = [{ path: 'a\\b.xbm', root: node('CBitmapTexture') }];
  const file = readCr2w(
    writeCr2w(node('a', { texture: ['rRef:ITexture', 'a\\b.xbm'] }), { embedded }),
  );
  expect(file.embedded.map(({ path, root }) => [path, root.className])).toEqual([
    [file.root.path('texture'), 'CBitmapTexture'],
  ]);
});

test('references on demand, and path templates, are flagged soft', () => {
  const root = node('a', {
    hard: ['rRef:b', 'a.mi'],
    late: ['raRef:b', 'b.mi'],
    dynamic: ['rRef:b', '*{c}.mi'],
  });
  expect(readCr2w(writeCr2w(root)).root.softImports).toEqual(['b.mi', '*{c}.mi']);
});
