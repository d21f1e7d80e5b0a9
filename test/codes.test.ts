// docs/codes.md is made from the types. After changing a code, run this test with `-u`.
import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';

const INTRO = `# Reason and note codes

A reason says why a rule decided as it did, and a note tells of something missing, ignored or replaced. Each has a \`code\`, the fields listed here, and a \`message\` for people, whose wording may change. \`Reason\` and \`Note\` are unions, so a \`switch\` on \`code\` narrows the fields.

Where they apply, a note also has \`part\`, \`file\`, \`line\`, \`offset\`, \`field\`, the \`missing\` name or path, and \`near\` names. A \`BrokenLink\` has a \`cause\`, such as \`no-file\` or \`no-name\`. [Sources](sources.md) lists the notes of mounting an install.

This page is made from \`ReasonFields\` and \`NoteFields\` by \`test/codes.test.ts\`.
`;

const SOURCES = {
  Reasons: 'body-plan/src/reason.ts',
  'Notes of `@v/body-plan`': 'body-plan/src/note.ts',
  'Notes of resolving': 'resolver/src/note-codes.ts',
};

const MEMBER = /(?:\/\/ (.+)\s+)?(?:\/\*\* (.+) \*\/\s+)?'?([\w-]+)'?: (\{[^}]*\}|\w+);/g;

function tableOf(source) {
  const [, body] = /^( *)(?:export )?interface \w+Fields\b.*\{$([^]*?)^\1\}/m
    .exec(readFileSync(`packages/${source}`, 'utf8'))
    .slice(1);
  const rows = Array.from(body.matchAll(MEMBER), ([, topic = '', meaning, code, type]) => {
    expect(meaning, `the comment of ${code}`).toBeDefined();
    const fields = type.startsWith('{') ? (type.match(/(?<=readonly )\w+\??(?=:)/g) ?? []) : [type];
    return `| ${topic} | \`${code}\` | ${fields.map((field) => `\`${field}\``).join(', ')} | ${meaning} |`;
  });
  expect(rows).toHaveLength(body.match(/\/\*\*/g).length);
  return ['| Topic | Code | Fields | Meaning |', '|-|-|-|-|', ...rows].join('\n');
}

test('the list of codes is current', async () => {
  const sections = Object.entries(SOURCES).map(
    ([title, source]) => `## ${title}\n\n${tableOf(source)}\n`,
  );
  const page = await format([INTRO, ...sections].join('\n'), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot('../docs/codes.md');
});
