import { expect, test } from 'vitest';
import { foldSampleNotes } from '../src/internal.js';

const noFile = (missing) => ({ code: 'mesh-missing', cause: 'no-file', missing, message: '' });

test("the game's missing content becomes one note, and a mod's own stays", () => {
  const game = ['base\\surfaces\\a.xbm', 'engine\\b.xbm'];
  const own = [noFile('base\\author\\c.mesh'), { code: 'record-missing', missing: 'Items.Mine' }];
  const saved = { code: 'record-missing', missing: 'Items.Cap_01_basic_01' };
  expect(foldSampleNotes([...own, ...[...game, ...game].map(noFile), saved])).toMatchObject([
    { code: 'not-in-sample', lacks: [...game, saved.missing] },
    ...own,
  ]);
  expect(foldSampleNotes(own)).toEqual(own);
});
