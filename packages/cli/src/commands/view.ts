import { once } from 'node:events';
import { decompress } from '@v/formats/kraken';
import { loadLooseFiles } from '@v/resolver';
import type { DrawFlags } from '../choose-v/flags.js';
import { modsAround, openInstall, readRequest } from '../choose-v/open-v.js';
import { describeFailure, UsageError } from '../failure.js';
import { openDiskSources } from '../host/disk-sources.js';
import { type Host, startHost } from '../host/host.js';
import { openBrowser } from '../host/open-browser.js';
import { createWatcher } from '../host/watch.js';
import { noteSection } from '../terminal/layout.js';
import { printError, printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';

interface ViewFlags extends DrawFlags {
  readonly port?: number;
  readonly open: boolean;
}

export async function view(files: readonly string[], given: ViewFlags): Promise<void> {
  const flags = { ...given, mod: modsAround(files, given) };
  const game = await withProgress((report) => openInstall(flags, report));
  let host: Host | undefined;
  let invalidate: (() => void) | undefined;
  let warned = false;
  const watcher = createWatcher(
    () => {
      invalidate?.();
      host?.announceChange();
    },
    (error, folder) => {
      if (!warned) printError(`Some changes will be missed. ${describeFailure(error, folder)}`);
      warned = true;
    },
  );

  try {
    const sources = await openDiskSources(files, flags, game, watcher.set);
    invalidate = sources.invalidate;
    // A wrong flag or file ends the command here, where the user is looking.
    const { loose } = await sources.current();
    if (loose.length > 0) await loadLooseFiles(loose, { game, decompress });
    await game.plan(await readRequest(flags));

    host = await startHost(sources, flags.port).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EADDRINUSE') throw error;
      throw new UsageError(`port ${flags.port} is in use; give another with --port, or none`);
    });
    printResult(flags, { url: host.url, notes: game.notes }, ({ url, notes }) => [
      `The fitting room is at ${url}`,
      'It redraws V when a file changes. Press Ctrl+C to stop.',
      ...noteSection(notes),
    ]);
    if (flags.open) openBrowser(host.url);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  } finally {
    watcher.close();
    host?.close();
  }
}
