import { join } from 'node:path';
import { writeFactory } from '@v/formats/write';
import { expect, test } from 'vitest';
import { corpusFile, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { tempFolder } from '@v/test-support/temp';
import { expectRefusal, vbody } from '@v/test-support/vbody';

const factory = writeFactory([{ name: 'coat\u001b[31m', path: 'coat.ent' }]);
const inspect = (name, content, ...flags) =>
  vbody('inspect', join(tempFolder({ [name]: content }), name), ...flags);

test('names from a file reach the terminal as text', () => {
  expect(inspect('f.csv', factory).stdout).toContain('coat\\u001b[31m');
  expect(inspect('f.csv', factory, '--json').json).toEqual({
    kind: 'factory',
    rows: ['coat\u001b[31m'],
  });
});

test.each([
  ['cut.csv', factory.subarray(0, 200), /cut\.csv: .*(end|short|truncated)/],
  ['foreign.mesh', '%PDF-1.7', /foreign\.mesh: it is not a game/],
  ['empty.mesh', '', /empty\.mesh: it is empty/],
  ['bad.xl', 'factories:\n  - [a', /bad\.xl: .*line/],
])('%s is refused in one line', (name, content, message) =>
  expectRefusal(inspect(name, content), message),
);

test('so are a folder and a missing file', () => {
  expectRefusal(vbody('inspect', tempFolder()), /it is a folder/);
  expectRefusal(vbody('inspect', 'absent.mesh'), /absent\.mesh: no such file/);
});

test.skipIf(!hasCorpus)('a real archive and a real save', () => {
  expect(vbody('inspect', corpusFile(/b4_luxCrystals\.archive$/), '--json').json).toMatchObject({
    kind: 'archive',
    entries: 13,
  });
  expect(vbody('inspect', corpusFiles(/ekomardiatno.*sav\.dat$/)[0], '--json').json).toMatchObject({
    kind: 'save',
    gender: 'female',
  });
});
