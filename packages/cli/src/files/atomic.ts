// Files and folders that appear whole or not at all, even on a full disk or after a kill.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { describeFailure, EXIT, UsageError } from '../failure.js';

export type Content = Uint8Array | string;

const interrupt = (): never => process.exit(EXIT.interrupted);
const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

/** Makes Ctrl-C wait until the synchronous work that follows is over. */
function holdInterrupt(): void {
  if (process.listeners('SIGINT').includes(interrupt)) return;
  process.on('SIGINT', interrupt);
  // A signal that came meanwhile is delivered only after one whole turn of the event loop.
  setImmediate(() => setImmediate(() => process.off('SIGINT', interrupt)));
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Gives `write` a hidden path beside `path`. What is left there goes, as do a killed run's drafts. */
function withDraft(path: string, write: (draft: string) => void): void {
  const folder = dirname(path);
  const draftOf = (pid: number): string => `.${basename(path)}.${pid}.part`;
  const draft = join(folder, draftOf(process.pid));
  holdInterrupt();
  try {
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder)) {
      const pid = Number(name.split('.').at(-2));
      if (name === draftOf(pid) && (pid === process.pid || hasEnded(pid)))
        remove(join(folder, name));
    }
    write(draft);
  } catch (error) {
    throw new UsageError(`cannot write ${describeFailure(error, path)}`);
  } finally {
    if (existsSync(draft)) remove(draft);
  }
}

export function writeWholeFile(path: string, content: Content): void {
  withDraft(path, (draft) => {
    writeFileSync(draft, content);
    renameSync(draft, path);
  });
}

/** Makes all the moves, or undoes those made. */
function moveAll([move, ...rest]: (readonly [from: string, to: string])[]): void {
  if (!move) return;
  const [from, to] = move;
  renameSync(from, to);
  try {
    moveAll(rest);
  } catch (error) {
    renameSync(to, from);
    throw error;
  }
}

/** Replaces the folder at the real path `path` with one that holds exactly these files. */
export function writeWholeFolder(path: string, files: ReadonlyMap<string, Content>): void {
  withDraft(path, (draft) => {
    const [fresh, old] = [join(draft, 'new'), join(draft, 'old')];
    mkdirSync(fresh, { recursive: true });
    for (const [name, content] of files) {
      mkdirSync(dirname(join(fresh, name)), { recursive: true });
      writeFileSync(join(fresh, name), content);
    }
    if (!existsSync(path)) return renameSync(fresh, path);
    if (!(process.cwd() + sep).startsWith(path + sep)) {
      return moveAll([
        [path, old],
        [fresh, path],
      ]);
    }
    // The folder that the user's shell stands in has to stay, so its entries move instead.
    const entries = (from: string, to: string): [string, string][] =>
      readdirSync(from).map((name) => [join(from, name), join(to, name)]);
    mkdirSync(old);
    moveAll([...entries(path, old), ...entries(fresh, path)]);
  });
}
