import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import { describe, expect, test } from 'vitest';
import { codeBlocks, linkedFiles, printedBy } from '@v/test-support/pages';
import { tempFolder } from '@v/test-support/temp';
import { vbodyBin } from '@v/test-support/vbody';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
  ...readdirSync('packages').map((name) => `packages/${name}/README.md`),
];

describe.each(pages)('%s', (page) => {
  const text = readFileSync(page, 'utf8');

  test('links lead somewhere', () => {
    expect(linkedFiles(text).filter((target) => !existsSync(join(dirname(page), target)))).toEqual(
      [],
    );
  });

  test.each(codeBlocks(text, 'js').map((code, i) => [i + 1, code]))(
    'example %i runs',
    (_, code) => {
      // Imports resolve from the checkout; what an example writes goes to a temporary folder.
      const input = `process.chdir(${JSON.stringify(tempFolder())});\n${code}`;
      const run = spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
      expect(run.stderr).toBe('');
      expect(run.status).toBe(0);
      for (const printed of printedBy(code)) expect(run.stdout).toContain(printed);
    },
  );

  // A command with a <placeholder> needs the reader's own files, and `view` never ends.
  const commands = codeBlocks(text, 'sh').flatMap(
    (code) => code.match(/^vbody (?!view)[^<\n]*$/gm) ?? [],
  );
  test.each(commands)('%s', (command) => {
    const args = parseArgsStringToArgv(command.replace(/ +#.*/, '')).slice(1);
    const run = spawnSync(process.execPath, [vbodyBin, ...args], {
      cwd: tempFolder(),
      encoding: 'utf8',
    });
    expect(run.status, run.stderr).toBe(0);
  });
});
