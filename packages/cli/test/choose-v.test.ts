import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@v/test-support/temp';
import { vbody } from '@v/test-support/vbody';
import { Command } from 'commander';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { addVFlags } from '../src/choose-v/flags.js';
import { expandShorthands } from '../src/choose-v/shorthands.js';
import { mendQuotes } from '../src/program/arguments.js';

afterEach(() => vi.unstubAllEnvs());

/** A computer whose home, program and data folders are one folder with these files. */
function computer(files) {
  const home = tempFolder(files);
  const names = ['HOME', 'USERPROFILE', 'ProgramFiles', 'ProgramFiles(x86)', 'ProgramData'];
  for (const name of [...names, 'APPDATA', 'SystemDrive', 'SystemRoot']) vi.stubEnv(name, home);
  vi.stubEnv('VBODY_GAME', undefined);
  return home;
}

async function expanded(...args) {
  const command = addVFlags(new Command()).parse(args, { from: 'user' });
  await expandShorthands(command);
  return command.opts();
}

describe('shorthands', () => {
  const gameAt = (folder) => ({ [`${folder}/archive/pc/content/a.archive`]: '' });

  test.each([
    ['Steam/steamapps/libraryfolders.vdf', (path) => `"0"\r\n{\r\n\t"path"\t\t${path}\r\n}`, ''],
    [
      'Epic/EpicGamesLauncher/Data/Manifests/1.item',
      (path) => `\ufeff{"InstallLocation": ${path}}`,
      'steamapps/common/Cyberpunk 2077',
    ],
  ])('--game auto follows %s', async (list, text, inside) => {
    const drive = tempFolder(gameAt('steamapps/common/Cyberpunk 2077'));
    computer({ [list]: text(JSON.stringify(join(drive, inside))) });
    expect((await expanded('--game', 'auto')).game).toMatch(/common.Cyberpunk 2077$/);
  });

  test('--game auto guesses neither among several installs nor without one', async () => {
    computer({
      ...gameAt('GOG Games/Cyberpunk 2077'),
      ...gameAt('Steam/steamapps/common/Cyberpunk 2077'),
    });
    await expect(expanded('--game', 'auto')).rejects.toThrow(/found 2 installs/);
    computer({});
    await expect(expanded('--game', 'auto')).rejects.toThrow(/found no Cyberpunk/);
  });

  test('VBODY_GAME gives way to the flags', async () => {
    vi.stubEnv('VBODY_GAME', '"a game"');
    const lines = [[], ['--game', 'other'], ['--game', 'sample'], ['--mo2', 'instance']];
    const games = await Promise.all(lines.map(async (args) => (await expanded(...args)).game));
    expect(games).toEqual(['a game', 'other', undefined, undefined]);
  });

  test('--save latest goes by time, not by name', async () => {
    const saves = 'Saved Games/CD Projekt Red/Cyberpunk 2077';
    const names = ['AutoSave-1', 'ManualSave-2', 'QuickSave-3'];
    const home = computer(
      Object.fromEntries(names.map((name) => [`${saves}/${name}/sav.dat`, ''])),
    );
    [10, 30, 20].forEach((time, i) =>
      utimesSync(join(home, saves, names[i], 'sav.dat'), time, time),
    );
    expect((await expanded('--save', 'latest')).save).toBe(join(home, saves, 'ManualSave-2'));
  });
});

test("PowerShell's stray quote is dropped, or named where it swallowed more", () => {
  expect(mendQuotes(['--game', 'C:\\a b"'])).toEqual(['--game', 'C:\\a b']);
  expect(() => mendQuotes(['--game', 'C:\\a b" --save x'])).toThrow(/last backslash/);
});

test('the sample says once that it stands in, and does not pass for the game', () => {
  const { stdout } = vbody('explain', 'Items.Jacket');
  expect(stdout.match(/sample stands in/g)).toHaveLength(1);
  expect(stdout).toContain('(from the sample)');
  expect(stdout).not.toContain('basegame');
});

test("a tab in a mod's YAML is given with its file, line and cause", () => {
  const mod = tempFolder({ 'r6/tweaks/a.yaml': 'Items.A:\n\t$base: Items.Jacket\n' });
  expect(vbody('list', 'Items.A', '--mod', mod).stdout).toMatch(/a\.yaml:2: .*tab/);
  for (const command of [['plan'], ['view', '--no-open']]) {
    expect(vbody(...command, '--mod', mod, '--wear', 'Items.A').stderr).toMatch(/a\.yaml:2: .*tab/);
  }
});
