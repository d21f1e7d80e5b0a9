import { depotHash } from '@v/formats';
import type { Collector } from './collector.js';

/** The scopes that ArchiveXL's own bundle patches. */
const BUNDLE_SCOPE = /^(player|photomode)/;

/**
 * A test of whether a file is to get a patch that is absent or unreadable. Then its appearances are
 * unknown, and if anything is at fault, it is the patch.
 */
export function findUnknownPatches({ game, files, notes }: Collector): (path: string) => boolean {
  const { install, resources } = game;
  const hasBundle = install.depot.containers.some(({ group }) => group === 'bundle');
  const broken = new Set(
    notes.flatMap(({ note }) =>
      note.code === 'resource-broken' ? depotHash(note.file ?? '') : [],
    ),
  );
  const isAtHand = (path: string): boolean =>
    resources.exists(path) && !broken.has(depotHash(path));
  const entries = files.xlFiles.flatMap(({ xl, file }) =>
    [
      ...xl.scopes.flatMap(({ source }) =>
        !hasBundle && BUNDLE_SCOPE.test(source.text) ? source : [],
      ),
      ...xl.patches.flatMap(({ source, targets }) => (isAtHand(source.text) ? [] : targets)),
    ].map(({ text, line }) => ({ text, line, file, hash: depotHash(text) })),
  );
  const targets = new Set(
    entries.flatMap((entry) => resources.rules.scopes.expand(entry)).map(({ hash }) => hash),
  );
  return (path) => targets.has(resources.locate(path)?.identity ?? 0n);
}
