import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTweakSource, tweakId } from '@v/formats';
import { gameRecordName } from '@v/formats/internal';
import { mountInstall } from '@v/resolver';
import { corpusFiles, hasCorpus, testData } from '@v/test-support/corpus';
import { REAL_FIELDS, realGameFiles, realSources } from '@v/test-support/real-game';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';

/** Inline records are named by whoever compiles them, so only their places are compared. */
function comparable(value, named) {
  if (Array.isArray(value)) return value.map((one) => comparable(one, named));
  return value?.id === undefined ? value : named.has(value.id) && value.id;
}

describe.skipIf(!hasCorpus)("the game's own records", () => {
  test('all the sources read', () => {
    const files = corpusFiles(/\.tweak$/);
    expect(files).toHaveLength(106);
    for (const file of files) {
      expect(readTweakSource(readFileSync(file), { file }).entries.length).toBeGreaterThan(0);
    }
  });

  test('their clothing agrees with a database that was compiled from them by other code', async () => {
    const zip = readFileSync(join(testData, 'cases/real-records-game.zip'));
    const files = Object.entries(unzipSync(zip)).filter(([path]) => !path.endsWith('/'));
    const compiled = (await mountInstall({ game: new Map(files) })).tweaks;
    const { tweaks } = await realSources();
    const records = tweaks.recordsOfType('Clothing');
    expect(records.filter(({ id }) => compiled.record(id)?.type !== 'Clothing')).toEqual([]);
    const named = new Set(tweaks.tweakedRecords().map(({ id }) => id));
    const differences = records.flatMap((record) =>
      Object.entries(REAL_FIELDS.Clothing).flatMap(([field, [kind]]) => {
        const [ours, theirs] = [record, compiled.record(record.id)].map((one) =>
          JSON.stringify(comparable(one.get(field, kind), named)),
        );
        return ours === theirs ? [] : `${record.name}.${field}: ${ours}, not ${theirs}`;
      }),
    );
    expect(differences.slice(0, 10)).toEqual([]);
  });

  test('an install with no list of names still names all its clothing', async () => {
    const { tweaks, notes, found } = await mountInstall({ game: await realGameFiles() });
    expect([notes, found.ep1]).toEqual([[], true]);
    const records = tweaks.recordsOfType('Clothing');
    expect(records).toHaveLength(1839);
    expect(records.filter(({ id, name = '' }) => tweakId(name) !== id)).toEqual([]);
    expect(gameRecordName(0x1f398d5069)).toBe('Items.Underwear_Basic_01_Bottom');
    expect(gameRecordName(tweakId('Items.GOG_DLC_Jacket_Epic'))).toBe('Items.GOG_DLC_Jacket_Epic');
    const cap = tweaks.record('Items.Cap_01_basic_01');
    expect(cap.get('placementSlots', 'records')).toEqual([{ id: tweakId('AttachmentSlots.Head') }]);
  });
});
