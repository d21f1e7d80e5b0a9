import { ControlFileError, FormatError, type LineProblem, type ReadOptions } from '@v/formats';
import { MAX_YAML_BYTES } from '@v/formats/internal';
import type { Note } from '../notes.js';
import type { SourceFile } from '../sources/files.js';
import { InstallError } from '../sources/install-error.js';
import { readWhole, type MountContext } from '../sources/mount-context.js';

export const problemNote = (file: string, problem: LineProblem): Note => ({
  code: 'control-file-invalid',
  file,
  ...problem,
});

function skippedFileNote(file: string, error: unknown): Note {
  if (!(error instanceof FormatError || error instanceof InstallError)) throw error;
  const unread = error.code === 'limit' ? 'limit' : 'unreadable';
  return {
    code: 'control-file-invalid',
    file,
    ...(error instanceof FormatError && error.line !== undefined && { line: error.line }),
    problem: error instanceof ControlFileError ? error.problem : unread,
    lost: 'file',
    message: `The whole file is skipped: ${error.reason}.`,
  };
}

/** Reads an `.xl` or tweak file through the cache, and notes all that its framework would skip. */
export async function parseControlFile<
  Parsed extends { readonly problems: readonly LineProblem[] },
>(
  context: MountContext,
  source: SourceFile,
  read: (bytes: Uint8Array, options: ReadOptions) => Parsed,
): Promise<Parsed | undefined> {
  try {
    const parsed = await context.cache.get(source, async () =>
      read(await readWhole(source, MAX_YAML_BYTES), context.readOptions(source)),
    );
    for (const problem of parsed.problems)
      context.notes.push(problemNote(source.location, problem));
    return parsed;
  } catch (error) {
    context.notes.push(skippedFileNote(source.location, error));
    return undefined;
  }
}
