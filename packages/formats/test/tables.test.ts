import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { corpusBytes, corpusFile, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import {
  readCreator,
  readFactory,
  readInkAtlas,
  readLocalization,
  readVisualTagPreset,
} from '@v/formats';
import { decompress } from '../src/kraken.js';
import {
  writeCreator,
  writeFactory,
  writeInkAtlas,
  writeLocalization,
  writeVisualTagPreset,
} from '../src/write.js';

const options = { decompress };

describe('tables', () => {
  it.each([
    ['a factory', readFactory, writeFactory, [{ name: 'café', path: 'a\\b.ent' }]],
    [
      'an atlas',
      readInkAtlas,
      writeInkAtlas,
      { texture: 'a.xbm', parts: [{ name: 'red', rect: [0, 0.25, 0.5, 1] }] },
    ],
    [
      'texts',
      readLocalization,
      writeLocalization,
      [{ primaryKey: 12n, secondaryKey: 'key', femaleVariant: 'Veste', maleVariant: '' }],
    ],
    [
      'a preset',
      readVisualTagPreset,
      writeVisualTagPreset,
      [
        {
          entityPathHash: 2n ** 63n + 1n,
          commonVisualTags: ['Large'],
          appearances: new Map([['a&Male', ['hide_T1']]]),
        },
      ],
    ],
  ])('reads back %s', (_, read, write, value) => {
    expect(read(write(value))).toEqual(value);
  });

  it('tells one kind of .json resource from another', () => {
    expect(() => readVisualTagPreset(writeLocalization([]))).toThrow(/it holds a localization/);
  });
});

describe.skipIf(!hasCorpus)('tables of the corpus', () => {
  it.each(['b4_streetpunkjacket', 'b4_streetpunkjacketlogo'])(
    "%s.csv has the rows of WolvenKit's JSON, which is older",
    (stem) => {
      const json = JSON.parse(
        readFileSync(corpusFile(new RegExp(`${stem}\\.csv\\.json$`)), 'utf8').trim(),
      );
      const rows = json.Data.RootChunk.compiledData.map(([name, path]) => ({ name, path }));
      expect(readFactory(corpusBytes(new RegExp(`${stem}\\.csv$`)), options)).toEqual(
        expect.arrayContaining(rows),
      );
    },
  );

  it('finds rows, texts and icons in every such file', () => {
    const read = (pattern, reader) =>
      corpusFiles(pattern).map((file) => reader(readFileSync(file), options));
    const rows = read(/\.csv$/, readFactory);
    const texts = read(/source\/archive\/.*\.json$/, readLocalization);
    const atlases = read(/\.inkatlas$/, readInkAtlas);
    expect([rows.length, texts.length, atlases.length]).toEqual([7, 4, 8]);
    for (const table of rows) expect(table[0].path).toMatch(/\.ent$/);
    for (const entries of texts)
      expect(entries[0].secondaryKey && entries[0].femaleVariant).toBeTruthy();
    for (const { texture, parts } of atlases) {
      expect(texture).toMatch(/\.xbm$/);
      expect(parts[0].rect[2]).toBeGreaterThan(parts[0].rect[0]);
    }
  });

  it.each([
    ['female_cco_ep1', [405, 73, 32], [10, 7, 18], { appearance: 475, switcher: 25, morph: 10 }],
    ['male_cco_ep1', [483, 52, 23], [11, 5, 13], { appearance: 512, switcher: 37, morph: 9 }],
  ])(
    '%s has the published numbers of options and groups',
    (stem, optionCounts, groupCounts, kinds) => {
      const { head, body, arms } = readCreator(corpusBytes(new RegExp(`/${stem}\\.`)), options);
      const all = [head, body, arms].flatMap((section) => section.options);
      expect([head, body, arms].map((section) => section.options.length)).toEqual(optionCounts);
      expect([head, body, arms].map((section) => section.groups.length)).toEqual(groupCounts);
      for (const [kind, count] of Object.entries(kinds)) {
        expect(all.filter((option) => option.kind === kind)).toHaveLength(count);
      }
    },
  );

  it('decodes every creator resource, and writes it back with the same values', () => {
    const files = corpusFiles(/\.inkcharcustomization$/);
    expect(files).toHaveLength(8);
    for (const file of files) {
      const creator = readCreator(readFileSync(file), options);
      expect(JSON.stringify(readCreator(writeCreator(creator))), file).toBe(
        JSON.stringify(creator),
      );
    }
  });
});
