// `--game auto`, `--game sample`, `VBODY_GAME` and `--save latest` become paths before a command runs.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { UsageError } from '../failure.js';
import { printError } from '../terminal/print.js';
import type { VFlags } from './flags.js';

function found(what: string, path: string): string {
  if (process.stderr.isTTY) printError(`${what}: ${path}`);
  return path;
}

async function installedGame(): Promise<string> {
  const folders = await (await import('@v/resolver/node')).findGameFolders();
  if (folders.length === 1) return found('Game', folders[0]);
  throw new UsageError(
    folders.length === 0
      ? 'found no Cyberpunk 2077 from Steam, GOG or Epic; give its folder with --game'
      : `found ${folders.length} installs; give one with --game: ${folders.join(', ')}`,
  );
}

async function latestSave(): Promise<string> {
  const folder = (await import('@v/resolver/node')).findLatestSave();
  if (folder) return found('Save', folder);
  throw new UsageError(
    'found no save in Saved Games/CD Projekt Red/Cyberpunk 2077; give a sav.dat with --save',
  );
}

/** The folder of the sample's mod of that name, unless `path` exists or the sample has none. */
export async function orSampleMod(path: string): Promise<string> {
  if (existsSync(path)) return path;
  const { SAMPLE_MODS, sampleModDir } = await import('@v/sample/node');
  const name = SAMPLE_MODS.find((one) => one === path);
  return name ? sampleModDir(name) : path;
}

export async function expandShorthands(command: Command): Promise<void> {
  if (!command.options.some(({ long }) => long === '--game')) return;
  const { game: typed, mo2, save, mod } = command.opts<VFlags>();
  // A Mod Organizer instance knows its own game. `set X="…"` in cmd.exe keeps the quotes.
  const usual = mo2 ? undefined : process.env.VBODY_GAME?.trim().replace(/^"(.*)"$/, '$1');
  const game = typed ?? (usual || undefined);
  if (game === 'auto') command.setOptionValue('game', await installedGame());
  else command.setOptionValue('game', game === 'sample' ? undefined : game);
  // The making commands use the sample only when it is named.
  if (game === 'sample') command.setOptionValue('sample', true);
  if (mod && !mo2 && (game ?? 'sample') === 'sample') {
    command.setOptionValue('mod', await Promise.all(mod.map(orSampleMod)));
  }
  if (save === 'latest') command.setOptionValue('save', await latestSave());
}
