import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { getScalarValue, parseEvents } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { scanPlainYaml } from '../src/mods/scan-plain-yaml.js';

/** Without the hint on how to get a scalar's text, and with that text. */
const meaning = (text, events) =>
  JSON.stringify(
    events.map(({ fast, ...event }) =>
      fast === undefined ? event : { ...event, text: getScalarValue(text, { ...event, fast }) },
    ),
  );

/** Whether the scanner took the text. If it did, it must have read what js-yaml reads. */
function agrees(text) {
  const events = scanPlainYaml(text);
  if (events) expect(meaning(text, events)).toBe(meaning(text, parseEvents(text, {})));
  return events !== undefined;
}

const LINES = `# A coat
Items.coat_$(color): &coat
  $instances:
    - { color: red, sizes: [1, -2, !big "x y"], }
    - color: 'blue'  # dark
      icon:
  path: base\\a b#c:d.mesh

  slots:
  - !append OutfitSlots.Back
  - !remove-all
  - !append
    value: ~
  -
    - []
"other": *coat
`;

describe('the scanner for plain YAML', () => {
  it('takes what mods are written in', () => {
    expect([agrees(LINES), agrees(LINES.trimEnd())]).toEqual([true, true]);
  });

  it('agrees with js-yaml on every text that it takes', () => {
    const piece = fc.constantFrom(
      '',
      ...' \n-:#,[]{}!&*"\'\\?|>a\t',
      ': ',
      '- ',
      '\n  ',
      ' #',
      '---',
    );
    const edit = fc.tuple(fc.integer({ min: 0, max: LINES.length }), fc.nat(4), piece);
    let taken = 0;
    fc.assert(
      fc.property(fc.noBias(fc.array(edit, { minLength: 1, maxLength: 3 })), (edits) => {
        const text = edits.reduce(
          (before, [at, cut, added]) => before.slice(0, at) + added + before.slice(at + cut),
          LINES,
        );
        taken += Number(agrees(text));
      }),
      { numRuns: 2000 },
    );
    expect(taken).toBeGreaterThan(300);
  });

  it.skipIf(!hasCorpus)('takes the real files', () => {
    const files = corpusFiles(/\.(xl|yaml)$/);
    const left = files.filter((file) => !agrees(readFileSync(file, 'utf8').replaceAll('\r', '')));
    expect(left).toEqual([]);
  });
});
