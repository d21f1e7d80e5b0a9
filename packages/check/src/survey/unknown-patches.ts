import { depotHash } from '@v/formats';
import type { Game } from '@v/resolver';
import { memo, type ModFiles } from '@v/resolver/internal';

/** The scopes that ArchiveXL's own bundle patches. */
const BUNDLE_SCOPE = /^(player|photomode)/;

const cache = new WeakMap<ModFiles, ReadonlySet<bigint>>();

function listTargets({ install, resources }: Game, files: ModFiles): Set<bigint> {
  const hasBundle = install.depot.containers.some(({ group }) => group === 'bundle');
  const entries = files.xlFiles.flatMap(({ xl, file }) =>
    [
      ...xl.scopes.flatMap(({ source }) =>
        !hasBundle && BUNDLE_SCOPE.test(source.text) ? source : [],
      ),
      ...xl.patches.flatMap(({ source, targets }) =>
        resources.exists(source.text) ? [] : targets,
      ),
    ].map(({ text, line }) => ({ text, line, file, hash: depotHash(text) })),
  );
  return new Set(
    entries.flatMap((entry) => resources.rules.scopes.expand(entry)).map(({ hash }) => hash),
  );
}

/**
 * Whether a file is to get a patch that is not at hand. Then its appearances are unknown, and if
 * anything is at fault, it is the patch.
 */
export function hasUnknownPatch(
  { game, files }: { readonly game: Game; readonly files: ModFiles },
  path: string,
): boolean {
  const targets = memo(cache, files, () => listTargets(game, files));
  return targets.has(game.resources.locate(path)?.identity ?? 0n);
}
