import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { describeFailure, EXIT, UsageError } from '../failure.js';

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

const interrupt = (): never => process.exit(EXIT.interrupted);

/** Makes Ctrl-C wait until the synchronous work that follows is over. */
function holdInterrupt(): void {
  if (process.listeners('SIGINT').includes(interrupt)) return;
  process.on('SIGINT', interrupt);
  // A signal that came meanwhile is delivered only after one whole turn of the event loop.
  setImmediate(() => setImmediate(() => process.off('SIGINT', interrupt)));
}

/** Writes a file whole or not at all, even on a full disk or beside a second run. */
export function writeOutput(path: string, content: Uint8Array | string): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.part`);
  holdInterrupt();
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, content);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UsageError(`cannot write ${describeFailure(error, path)}`);
  }
}

export function assertExtension(output: string, extension: string): void {
  if (!output.toLowerCase().endsWith(extension))
    throw new UsageError(`${output}: the output must end in ${extension}`);
}
