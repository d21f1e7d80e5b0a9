import { ArchiveSet } from '@v/formats';
import type { ArchiveContainer, FolderContainer } from './containers.js';
import type { Depot, DepotFile } from './depot.js';

/** Indexes containers, which are given in order of precedence. */
export function createDepot(containers: readonly (ArchiveContainer | FolderContainer)[]): Depot {
  const archives = containers.filter((container) => container.kind === 'archive');
  const folders = containers.filter((container) => container.kind === 'folder');
  const index = new ArchiveSet(archives.map(({ archive }) => archive));
  const ranks = new Map<unknown, number>(containers.map((container, rank) => [container, rank]));

  function copies(hash: bigint, mostArchived: number): DepotFile[] {
    const found = index
      .find(hash, mostArchived)
      .map((hit) => archives[hit.archive].fileAt(hit.entry));
    for (const folder of folders) {
      const loose = folder.find(hash);
      if (loose) found.push(loose);
    }
    return found.sort((a, b) => ranks.get(a.container)! - ranks.get(b.container)!);
  }

  return {
    containers,
    has: (hash) => copies(hash, 1).length > 0,
    find: (hash) => copies(hash, 1)[0],
    findAll: (hash) => copies(hash, Infinity),
    async pathOf(hash) {
      for (const copy of copies(hash, Infinity)) {
        const path = await copy.path();
        if (path !== undefined) return path;
      }
      return undefined;
    },
  };
}
