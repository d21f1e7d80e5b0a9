import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '@v/test-support/temp';
import { assertOutside, writeOutput } from '../src/files/output.js';

vi.mock('node:fs', { spy: true });

test('a full disk keeps the old file, and leaves no draft', () => {
  const folder = tempFolder({ 'v.glb': 'old' });
  fs.writeFileSync.mockImplementationOnce((path) => {
    fs.appendFileSync(path, 'ne');
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  });
  expect(() => writeOutput(join(folder, 'v.glb'), 'new')).toThrow(/v\.glb: the disk is full/);
  expect(fs.readdirSync(folder)).toEqual(['v.glb']);
  expect(fs.readFileSync(join(folder, 'v.glb'), 'utf8')).toBe('old');
});

// Windows cannot deliver a signal that a process may catch.
test.skipIf(process.platform === 'win32')('Ctrl-C in mid-write leaves a whole file', () => {
  const folder = tempFolder();
  const script = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { writeOutput } = await import('${pathToFileURL(join(import.meta.dirname, '../src/files/output.ts'))}');
    const write = fs.writeFileSync;
    fs.writeFileSync = (...args) => (process.kill(process.pid, 'SIGINT'), write(...args));
    syncBuiltinESMExports();
    writeOutput(${JSON.stringify(join(folder, 'v.glb'))}, 'whole');
    setTimeout(() => {}, 10_000);`;
  const run = spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
  expect(run.status).toBe(130);
  expect(fs.readdirSync(folder)).toEqual(['v.glb']);
});

test('a link into a mod is inside it, and a sibling with a longer name is not', () => {
  const folder = tempFolder({ 'mod/a': '' });
  fs.symlinkSync(join(folder, 'mod'), join(folder, 'link'), 'junction');
  expect(() => assertOutside(join(folder, 'link/new/v.glb'), [join(folder, 'mod')])).toThrow(
    /lies inside/,
  );
  expect(() => assertOutside(join(folder, 'mod2/v.glb'), [join(folder, 'mod')])).not.toThrow();
});
