// What the making commands share: from flags to a job's options, and from its result to the disk.
import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { counted } from '@v/body-plan/internal';
import { decompress } from '@v/formats/kraken';
import type { SourceEntry } from '@v/resolver';
import { findSources } from '@v/resolver/node';
import {
  type BodyInput,
  type JobOptions,
  type JobResult,
  WorkshopError,
  type WorkshopErrorCode,
} from '@v/workshop';
import { isMeshFile } from '@v/workshop/internal';
import type { InstallFlags } from '../choose-v/flags.js';
import { orSampleMod } from '../choose-v/shorthands.js';
import { EXIT, UsageError } from '../failure.js';
import { fileOutput, folderOutput } from '../files/output.js';
import { noteSection } from '../terminal/layout.js';
import { withProgress } from '../terminal/progress.js';

export interface JobFlags extends InstallFlags {
  readonly output: string;
  readonly loose?: boolean;
  /** `--game sample` was given. */
  readonly sample?: boolean;
}

/** Not every job edits meshes. */
type Made = Omit<JobResult, 'meshes'> & Partial<JobResult>;

export interface JobCommand<Result extends Made> {
  readonly name: string;
  readonly input: string;
  /** The bodies as they were typed, less their tags. The output may not lie in one. */
  readonly bodies: readonly string[];
  /** A lone mesh gives several files, which go in a folder. */
  readonly isMany?: boolean;
  /** Which flags mend an error. */
  readonly hints?: Partial<Record<WorkshopErrorCode, string>>;
  run(options: JobOptions): Promise<Result>;
}

/** A result with the paths that were written in place of its bytes. */
export type Saved<Result> = Omit<Result, 'files'> & { readonly outputs: readonly string[] };

const expand = async (path: string, { sample }: JobFlags): Promise<string> =>
  sample ? orSampleMod(path) : path;

const entryAt = async (path: string): Promise<SourceEntry> =>
  (await findSources({ mods: [path] })).mods![0];

/** `female` and `male` are always the game's. Any other word is a path if there is one, else a tag. */
export async function bodyInput(typed: string, flags: JobFlags): Promise<BodyInput> {
  if (typed === 'female' || typed === 'male') return typed;
  const body = await expand(typed, flags);
  return existsSync(body) || /[\\/.]/.test(body) ? entryAt(body) : body;
}

/** Opens the output before the work, so that a wrong path is refused at once. */
async function openOutput(
  { name, bodies, isMany }: JobCommand<Made>,
  input: SourceEntry,
  flags: JobFlags,
): Promise<(files: JobResult['files']) => Promise<string[]>> {
  const { output } = flags;
  const given = await Promise.all(bodies.map((body) => bodyInput(body, flags)));
  const entries = [input, ...given.filter((body) => typeof body !== 'string')];
  const inputs = { ...flags, files: entries.map(({ location }) => location) };
  if (isMeshFile(input) && !isMany) {
    const write = await fileOutput(output, extname(input.name).toLowerCase(), inputs);
    return async ([[, bytes], second]) => {
      if (second)
        throw new UsageError(`${output}: the body mod has both genders, so give a folder`);
      write(bytes);
      return [output];
    };
  }
  if (/\.(mesh|glb|archive)$/i.test(output)) {
    throw new UsageError(`${output}: this makes several files, so give a folder or a .zip`);
  }
  const write = await folderOutput(output, name, inputs);
  return async (files) => {
    await write(files);
    return /\.zip$/i.test(output)
      ? [output]
      : Array.from(files.keys(), (path) => join(output, path));
  };
}

/** Runs a job with progress, and writes what it makes. */
export async function runJob<Result extends Made>(
  command: JobCommand<Result>,
  flags: JobFlags,
): Promise<Saved<Result>> {
  const input = await entryAt(await expand(command.input, flags));
  const save = await openOutput(command, input, flags);
  const { files, ...result } = await withProgress(async (report) => {
    report('Reading');
    const game = flags.sample ? await (await import('@v/sample/node')).sampleGameDir() : flags.game;
    return command.run({
      input,
      sources: await findSources({ game, mo2: flags.mo2, mods: flags.mod }),
      layout: flags.loose ? 'project' : 'packed',
      decompress,
      onProgress: ({ label, ...step }) => report(label, step),
    });
  }).catch((error: unknown) => {
    const hint = error instanceof WorkshopError && command.hints?.[error.code];
    throw hint ? new UsageError(`${error.message} ${hint}`) : error;
  });
  const has = (wanted: string): boolean => !!result.meshes?.some(({ status }) => status === wanted);
  if (files.size === 0 && has('skipped') && !has('kept')) process.exitCode = EXIT.badInput;
  return { ...result, outputs: files.size > 0 ? await save(files) : [] };
}

/** The lines that end a making command's report. */
export function describeSaved(
  { meshes, outputs, notes }: Saved<JobResult>,
  { output }: JobFlags,
): string[] {
  const written = meshes.filter(({ status }) => status === 'written').length;
  const what = written > 0 ? counted(written, 'mesh', 'meshes') : 'an unchanged copy';
  return [
    ...noteSection(notes),
    '',
    outputs.length > 0 ? `Wrote ${what} to ${output}` : 'Nothing was written.',
  ];
}
