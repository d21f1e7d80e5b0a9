import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '@v/test-support/temp';
import { fileOutput, folderOutput } from '../src/files/output.js';

vi.mock('node:fs', { spy: true });
beforeEach(() => void vi.stubEnv('XDG_CACHE_HOME', tempFolder()));

const read = (...path) => fs.readFileSync(join(...path), 'utf8');
const tree = (folder) => fs.readdirSync(folder, { recursive: true }).sort();

function fillDiskOnce() {
  fs.writeFileSync.mockImplementationOnce((path) => {
    fs.appendFileSync(path, 'ne');
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  });
}

/** Runs `call` in a process of its own, which gets `signal` before its second write. */
function signalled(signal, call) {
  const script = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { writeWholeFolder } = await import('${pathToFileURL(join(import.meta.dirname, '../src/files/atomic.ts'))}');
    const write = fs.writeFileSync;
    let writes = 0;
    fs.writeFileSync = (...args) => (++writes === 2 && process.kill(process.pid, '${signal}'), write(...args));
    syncBuiltinESMExports();
    ${call};
    setTimeout(() => {}, 10_000);`;
  const flags = ['--conditions=@v/source', '--import', 'tsx', '--input-type=module'];
  return spawnSync(process.execPath, [...flags, '-e', script]);
}

describe('whole or not at all', () => {
  test('a full disk keeps the old file, and leaves no draft', async () => {
    const folder = tempFolder({ 'v.glb': 'old' });
    const write = await fileOutput(join(folder, 'v.glb'), '.glb', {});
    fillDiskOnce();
    expect(() => write('new')).toThrow(/v\.glb: the disk is full/);
    expect(tree(folder)).toEqual(['v.glb']);
    expect(read(folder, 'v.glb')).toBe('old');
  });

  test('a full disk keeps the old folder', async () => {
    const folder = tempFolder();
    const write = await folderOutput(join(folder, 'out'), 'fit', {});
    await write([['a', 'old']]);
    fillDiskOnce();
    await expect(write([['b', 'new']])).rejects.toThrow(/out: the disk is full/);
    expect(tree(folder)).toEqual(['out', join('out', 'a')]);
  });

  // Windows cannot deliver a signal that a process may catch.
  test.skipIf(process.platform === 'win32')('Ctrl-C waits; a kill leaves no half', () => {
    const folder = tempFolder();
    const call = `writeWholeFolder(${JSON.stringify(join(folder, 'out'))}, new Map([['a', '1'], ['b', '2']]))`;
    expect(signalled('SIGKILL', call).signal).toBe('SIGKILL');
    expect(fs.existsSync(join(folder, 'out'))).toBe(false);
    expect(signalled('SIGINT', call).status).toBe(130);
    expect(tree(folder)).toEqual(['out', 'out/a', 'out/b']);
  });
});

describe('a folder of output', () => {
  async function make(folder, scene, files, output = 'out') {
    const write = await folderOutput(join(folder, output), 'fit', { files: [join(folder, scene)] });
    await write(Object.entries(files));
  }
  const scenes = () => tempFolder({ 'one/a': '', 'two/a': '' });

  test('replaces an earlier output of the same inputs, and holds nothing else', async () => {
    const folder = scenes();
    await make(folder, 'one', { a: '1', 'deep\\b': '1' });
    await make(folder, 'one', { a: '2' });
    expect(tree(join(folder, 'out'))).toEqual(['a']);
    expect(read(folder, 'out/a')).toBe('2');
  });

  test("keeps another scene, another's output, and what the user changed or added", async () => {
    const folder = scenes();
    await expect(make(folder, 'one', { a: '1' }, 'two')).rejects.toThrow(/not an earlier output/);
    await make(folder, 'one', { a: '1' });
    await expect(make(folder, 'two', { a: '2' })).rejects.toThrow(/made from other inputs/);
    fs.writeFileSync(join(folder, 'out/mine'), '');
    await expect(make(folder, 'one', { a: '2' })).rejects.toThrow(/mine is not an earlier/);
    fs.rmSync(join(folder, 'out/mine'));
    fs.writeFileSync(join(folder, 'out/a'), 'edited');
    await expect(make(folder, 'one', { a: '2' })).rejects.toThrow(/has changed since/);
    expect([read(folder, 'out/a'), read(folder, 'two/a')]).toEqual(['edited', '']);
  });

  test('with no receipt, is replaced only by the same files', async () => {
    const folder = scenes();
    await make(folder, 'one', { a: '1' });
    vi.stubEnv('XDG_CACHE_HOME', tempFolder());
    await expect(make(folder, 'one', { a: '2' })).rejects.toThrow(/nothing was written/);
    await make(folder, 'one', { a: '1' });
  });

  test('is a zip by its name, under the same rule', async () => {
    const folder = scenes();
    await make(folder, 'one', { 'r6\\a': '1' }, 'out.zip');
    await make(folder, 'one', { 'r6\\b': '2' }, 'out.zip');
    expect(Object.keys(unzipSync(fs.readFileSync(join(folder, 'out.zip'))))).toEqual(['r6/b']);
    await expect(make(folder, 'two', { a: '' }, 'out.zip')).rejects.toThrow(/other inputs/);
  });

  test.each(['../a', 'x\\..\\..\\a', '/a', 'C:\\a'])('refuses the path %s', async (path) => {
    await expect(make(scenes(), 'one', { [path]: '' })).rejects.toThrow(/not lie inside/);
  });

  test('never holds its input', async () => {
    await expect(make(scenes(), 'one', {}, '.')).rejects.toThrow(/holds the input/);
  });
});

describe('the guard', () => {
  function desk() {
    const folder = tempFolder({
      'proj/p.cpmodproj': '',
      'proj/source/archive/x.mesh': '',
      'proj/source/raw/x.glb': 'blender',
      'game/archive/pc/content/a.archive': '',
      'mo2/ModOrganizer.ini': '[General]\ngamePath=../game\n[Settings]\nmod_directory=../store\n',
      'mo2/profiles/Default/modlist.txt': '-off\n',
      'store/off/a': '',
      'elsewhere/a': '',
      'save/sav.dat': '',
      'save/metadata.9.json': '',
    });
    fs.symlinkSync(join(folder, 'proj'), join(folder, 'link'), 'junction');
    fs.symlinkSync(join(folder, 'elsewhere'), join(folder, 'proj/source/resources'), 'junction');
    return (path) => join(folder, path);
  }

  test.each([
    ['proj/source/raw/x.glb', (at) => ({ files: [at('proj/source/archive/x.mesh')] })],
    ['proj/v.glb', (at) => ({ mod: [at('proj/p.cpmodproj')] })],
    ['proj/v.glb', (at) => ({ mod: [at('proj/source')] })],
    ['link/new/v.glb', (at) => ({ mod: [at('proj')] })],
    ['elsewhere/v.glb', (at) => ({ mod: [at('proj')] })],
    ['store/off/v.glb', (at) => ({ mo2: at('mo2') })],
    ['mo2/v.glb', (at) => ({ mo2: at('mo2/profiles/Default') })],
    ['game/v.glb', (at) => ({ mo2: at('mo2') })],
    ['game/r6/v.glb', () => ({})],
    ['save/v.glb', (at) => ({ save: at('save/sav.dat') })],
  ])('refuses %s (%#)', async (output, inputs) => {
    const at = desk();
    await expect(fileOutput(at(output), '.glb', inputs(at))).rejects.toThrow(/lies inside/);
  });

  test('allows a sibling with a longer name', async () => {
    const at = desk();
    (await fileOutput(at('proj2/v.glb'), '.glb', { mod: [at('proj')] }))('v');
    expect(read(at('proj2/v.glb'))).toBe('v');
  });
});
