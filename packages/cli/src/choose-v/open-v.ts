import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readSave } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { type Game, type PlanRequest, projectAround, readMorphRules } from '@v/resolver';
import { openGame } from '@v/resolver/node';
import { sampleGameDir } from '@v/sample/node';
import { UsageError } from '../failure.js';
import { readInput } from '../files/input.js';
import type { ReportProgress } from '../terminal/progress.js';
import type { InstallFlags, VFlags } from './flags.js';

/** A Mod Organizer instance knows its own game folder. */
export const usesSample = ({ game, mo2 }: InstallFlags): boolean => game === undefined && !mo2;

/** The install that the flags name, over the sample when they name no game. */
export async function openInstall(flags: InstallFlags, report?: ReportProgress): Promise<Game> {
  const { mo2, mod: mods } = flags;
  const sample = (): Promise<string> => sampleGameDir(() => report?.('Making the sample, once'));
  const game = usesSample(flags) ? await sample() : flags.game;
  return openGame({
    game,
    mo2,
    mods,
    decompress,
    contentName: usesSample(flags) ? 'the sample' : undefined,
    onProgress: (progress) => report?.(`Reading ${progress.step}`, progress),
  });
}

/** The given mods, after the projects that loose files lie in, which hold their materials. */
export function modsAround(files: readonly string[], { mod = [] }: InstallFlags): string[] {
  const projects = files.flatMap((file) => projectAround(resolve(file)) ?? []);
  return [...new Set([...projects, ...mod].map((path) => resolve(path)))];
}

function parseChoice(text: string): [string, string] {
  const at = text.indexOf('=');
  if (at < 1) throw new UsageError(`--choice takes OPTION=VALUE, not "${text}"`);
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

async function parseFile<T>(
  file: string | undefined,
  read: (bytes: Uint8Array, options: { file: string }) => T,
): Promise<T | undefined> {
  return file === undefined ? undefined : read(await readInput(file), { file });
}

function viewOf({ firstPerson, photoMode, creator }: VFlags): PlanRequest['view'] {
  if (firstPerson) return 'first-person';
  if (photoMode) return 'photo-mode';
  return creator ? 'creator' : undefined;
}

/** The V that the flags describe. */
export async function readRequest(flags: VFlags): Promise<PlanRequest> {
  const { gender, wear, body, arms, uncensored, choice = [], save } = flags;
  const inFolder = save && statSync(save, { throwIfNoEntry: false })?.isDirectory();
  return {
    gender,
    wear,
    body,
    arms,
    uncensored,
    view: viewOf(flags),
    headOnly: flags.headOnly,
    pose: flags.pose,
    choices: Object.fromEntries(choice.map(parseChoice)),
    save: await parseFile(inFolder ? join(save, 'sav.dat') : save, readSave),
    morphRules: await parseFile(flags.morphRules, readMorphRules),
  };
}
