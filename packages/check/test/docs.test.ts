import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { listChecks } from '../src/index.js';

const PAGE = new URL('../../../docs/checks.md', import.meta.url);
const HEADING = '## Codes\n';

const cell = (text) => text.replace(/[*|]/g, '\\$&');

/** `vitest -u` writes the tables anew. The prose above them is edited by hand. */
test('docs/checks.md lists the codes as the rules have them', async () => {
  const checks = listChecks();
  const tables = [...new Set(checks.map(({ group }) => group))].map((group) => [
    `\n### ${group}\n`,
    '| Code | At worst | Found when | Usual fix |',
    '| --- | --- | --- | --- |',
    ...checks
      .filter((check) => check.group === group)
      .map(
        ({ code, severity, summary, fix }) =>
          `| \`${code}\` | ${severity} | ${summary} | ${cell(fix)} |`,
      ),
  ]);
  const [prose] = readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n').split(HEADING);
  const options = { ...(await resolveConfig(PAGE)), parser: 'markdown' };
  const page = await format(prose + HEADING + tables.flat().join('\n'), options);
  await expect(page).toMatchFileSnapshot('../../../docs/checks.md');
});
