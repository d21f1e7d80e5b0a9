import {
  type Container,
  createGame,
  type Game,
  type InstallSources,
  mountGame,
  type SourceEntry,
} from '@v/resolver';
import { ModFiles, mountWithoutGame } from '@v/resolver/internal';
import type { JobOptions } from '../job.js';

const GAME_GROUPS: readonly Container['group'][] = ['content', 'ep1', 'bundle'];
const ARCHIVE_XL_FILE = /[\\/]ArchiveXL[\\/]Bundle[\\/]/i;

export const hasGame = (sources: InstallSources = {}): boolean =>
  sources.game !== undefined || sources.resources !== undefined;

/** A job's sources, with `mod` on top. */
export async function mountMod(
  mod: SourceEntry,
  { sources = {}, decompress }: JobOptions,
): Promise<{ game: Game; files: ModFiles }> {
  const others = (sources.mods ?? []).filter(({ location }) => location !== mod.location);
  const mount = hasGame(sources) ? mountGame : mountWithoutGame;
  const game = await mount({ ...sources, mods: [...others, mod] }, { decompress });
  return { game, files: await ModFiles.open(game, game.install.mods.at(-1)!) };
}

/** The game and ArchiveXL with only the named mods, so that no installed body mod shows through. */
export function withOnly({ install }: Game, mods: readonly string[]): Game {
  const isNamed = ({ mod }: { mod?: string }): boolean => mod !== undefined && mods.includes(mod);
  const isKept = (one: Container): boolean => GAME_GROUPS.includes(one.group) || isNamed(one);
  const findAll: Game['install']['depot']['findAll'] = (hash) =>
    install.depot.findAll(hash).filter(({ container }) => isKept(container));
  return createGame({
    ...install,
    xlFiles: install.xlFiles.filter((one) => isNamed(one) || ARCHIVE_XL_FILE.test(one.file)),
    depot: {
      containers: install.depot.containers.filter(isKept),
      has: (hash) => findAll(hash).length > 0,
      find: (hash) => findAll(hash).at(0),
      findAll,
      pathOf: (hash) => install.depot.pathOf(hash),
    },
  });
}
