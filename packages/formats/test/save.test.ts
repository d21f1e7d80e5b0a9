import { readFileSync } from 'node:fs';
import { depotHash, readSave, tweakId } from '@v/formats';
import { writeSave } from '@v/formats/write';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { ByteReader } from '../src/bytes/byte-reader.js';
import { decodeLz4Block } from '../src/save/lz4.js';

const censorship = { censorFlags: 1, censorAction: 'deactivate' };
const draft = {
  creator: {
    presetVersion: 12,
    gender: 'male',
    voice: 'female',
    head: [
      { name: 'TPP', appearances: [], morphs: [{ region: 'eyes', target: 'h101', ...censorship }] },
    ],
    arms: [],
    body: [
      {
        name: 'TPP_Body',
        appearances: [{ app: 5n, definition: 'pale', option: 'skin', ...censorship }],
        morphs: [],
      },
    ],
    perspectives: [{ name: 'body', fpp: 'FPP_Body', tpp: 'TPP_Body' }],
    tags: ['Short'],
  },
  equipment: [
    {
      area: 'Legs',
      item: tweakId('Items.Jeans'),
      visualItem: tweakId('Items.Kilt'),
      hidden: false,
    },
    { area: 'Head', hidden: true },
  ],
  wardrobeSet: 3,
  outfit: [{ item: tweakId('Items.Coat'), slot: tweakId('OutfitSlots.TorsoOuter') }],
};

test('a written save reads back, with its wardrobe set and its outfit', () => {
  expect(readSave(writeSave(draft))).toMatchObject({ ...draft, problems: [] });
  const plain = readSave(writeSave({ creator: draft.creator, equipment: [] }));
  expect([plain.wardrobeSet, plain.outfit]).toEqual([undefined, undefined]);
});

test('equipment that cannot be read costs only itself', () => {
  const bytes = Buffer.from(writeSave(draft));
  // The package's version follows the last creator tag, the next node's id and a length.
  bytes[bytes.indexOf('Short') + 5 + 8] = 2;
  const save = readSave(bytes);
  expect(save).toMatchObject({ creator: draft.creator, equipment: [], wardrobeSet: 3 });
  expect(save.problems).toEqual([expect.stringMatching(/equipment.*version 2/)]);
});

test('says what is wrong with a file that is no whole save', () => {
  expect(() => readSave(Buffer.from('{"Data":1}'), { file: 'm.json' })).toThrow(
    /m\.json: not a Cyberpunk 2077 save/,
  );
  expect(() => readSave(writeSave(draft).subarray(0, 200))).toThrow(/cut short/);
});

test('an LZ4 match may overlap its output, but not reach outside it', () => {
  const decode = (size, ...block) => {
    const out = new Uint8Array(size);
    decodeLz4Block(new ByteReader(Uint8Array.from(block)), out);
    return out.join('');
  };
  expect(decode(8, 0x21, 1, 2, 2, 0, 0x10, 9)).toBe('12121219');
  expect(() => decode(8, 0x21, 1, 2, 3, 0, 0x10, 9)).toThrow(/does not decode/);
  expect(() => decode(6, 0x21, 1, 2, 2, 0, 0x10, 9)).toThrow(/does not decode/);
  expect(() => decode(9, 0x21, 1, 2, 2, 0, 0x10, 9)).toThrow(/does not decode/);
});

describe.skipIf(!hasCorpus)('real saves', () => {
  test("agree with the game's own metadata", () => {
    const files = corpusFiles(/sav\.dat$/);
    expect(files).toHaveLength(3);
    for (const file of files) {
      const { metadata } = JSON.parse(
        readFileSync(file.replace('sav.dat', 'metadata.9.json'), 'utf8'),
      ).Data;
      const save = readSave(readFileSync(file));
      expect(save).toMatchObject({
        saveVersion: metadata.saveVersion,
        gameVersion: metadata.gameVersion,
        problems: [],
      });
      expect(save.creator.gender).toBe(metadata.bodyGender.toLowerCase());
      expect(save.creator.voice).toBe(metadata.brainGender.toLowerCase());
      const item = tweakId('Items.Underwear_Basic_01_Bottom');
      expect(save.equipment).toContainEqual({ area: 'UnderwearBottom', item, hidden: true });
    }
  });

  test('give the choices and the clothes', () => {
    const { creator, equipment } = readSave(corpusBytes(/ekomardiatno.*sav\.dat$/));
    expect([creator.head.length, creator.arms.length, creator.body.length]).toEqual([10, 18, 7]);
    expect(creator.body.find((group) => group.name === 'TPP_Body').appearances).toContainEqual({
      app: depotHash('base/characters/common/player_base_bodies/appearances/t0_000_base__full.app'),
      definition: 't0_000_pwa_base__01_ca_pale',
      option: 'body_color',
      ...censorship,
    });
    expect(equipment.find(({ area }) => area === 'Legs').item).toBe(tweakId('Items.Q001_Pants'));
  });

  test('have an active wardrobe set exactly when the equipment holds overrides', () => {
    const saves = corpusFiles(/sav\.dat$/).map((file) => readSave(readFileSync(file)));
    expect(saves.map((save) => save.wardrobeSet)).toEqual([0, undefined, 0]);
    expect(saves.map((save) => save.equipment.some((area) => area.visualItem))).toEqual([
      true,
      false,
      true,
    ]);
  });
});
