import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { describeFailure, UsageError } from '../failure.js';

/** The path with links followed, as far as it exists. */
function realPath(path: string): string {
  const parent = dirname(path);
  if (existsSync(path)) return realpathSync.native(path);
  return parent === path ? path : join(realPath(parent), basename(path));
}

/** Refuses an output that is one of the inputs, or lies inside one: those are only ever read. */
export function assertOutside(output: string, inputs: readonly (string | undefined)[]): void {
  const target = realPath(resolve(output));
  for (const input of inputs) {
    if (input === undefined) continue;
    const way = relative(realPath(resolve(input)), target);
    if (way.split(sep)[0] === '..' || isAbsolute(way)) continue;
    const where = way ? `lies inside ${input}` : 'is an input';
    throw new UsageError(`${output} ${where}, and vbody never writes there. Choose another path.`);
  }
}

/** Writes a file whole or not at all, even on a full disk or beside a second run. */
export function writeOutput(path: string, content: Uint8Array | string): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.part`);
  // With a listener, Ctrl-C waits until this synchronous write is over.
  const interrupt = (): never => process.exit(130);
  process.once('SIGINT', interrupt);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, content);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UsageError(`cannot write ${describeFailure(error, path)}`);
  } finally {
    setImmediate(() => process.off('SIGINT', interrupt));
  }
}

export function assertExtension(output: string, extension: string): void {
  if (!output.toLowerCase().endsWith(extension))
    throw new UsageError(`${output}: the output must end in ${extension}`);
}
