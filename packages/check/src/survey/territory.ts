import { depotHash, isHashPath, normalizeDepotPath } from '@v/formats';
import { type Game, memo, nearNames } from '@v/resolver';
import { groupBy } from '../collect.js';
import { GAME_FOLDERS, GAME_ROOTS, RESERVED_ROOTS } from '../game-facts.js';
import { extensionOf, fileName } from '../words.js';
import { type ModFiles, xlPaths } from './mod-files.js';
import type { ModMesh } from './survey.js';
import type { Reach } from './walk.js';

/** The links of an item's chain, which a mod does not borrow while its own lie unused. */
const CHAIN_EXTENSIONS = ['ent', 'app', 'mesh', 'inkatlas'];
/** Near names are a search through the mod's files, so only so many paths get one. */
const MAX_SEARCHES = 500;

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('\\') + 1);

/** Whether a path lies in a folder of the game or of a framework. */
export function isGamePath(path: string): boolean {
  const [root, folder = ''] = normalizeDepotPath(path).split('\\');
  return (
    RESERVED_ROOTS.includes(root) ||
    (GAME_ROOTS.includes(root) && (GAME_FOLDERS.includes(folder) || /^dlc\d/.test(folder)))
  );
}

/** The deepest folder that holds all of the mod's files, for each top folder that it uses. */
function homeFolders(paths: readonly string[]): string[] {
  const topOf = (path: string): string => {
    const segments = path.split('\\');
    return segments.slice(0, GAME_ROOTS.includes(segments[0]) ? 2 : 1).join('\\');
  };
  const own = paths.filter((path) => !isGamePath(path) && topOf(path) !== path);
  return Array.from(groupBy(own, topOf).values(), (group) =>
    group.reduce((home, path) => {
      while (!path.startsWith(home)) home = folderOf(home.slice(0, -1));
      return home;
    }, folderOf(group[0])),
  );
}

/** Tells a file that the mod should have shipped from one that the game or another mod may hold. */
export class Territory {
  readonly #homes: readonly string[];
  readonly #byExtension: ReadonlyMap<string, readonly string[]>;
  /** The real path behind each link and copy. */
  readonly #sources = new Map<bigint, string>();
  /** What the `.xl` files name, which is often another mod's. */
  readonly #inXl: ReadonlySet<string>;
  /** The mod has meshes of its own, and draws none of them. */
  readonly #drawsNothing: boolean;
  readonly #near = new Map<string, readonly string[]>();

  constructor(
    private readonly game: Game,
    files: ModFiles,
    private readonly reach: Reach,
    meshes: readonly ModMesh[],
    /** The mod has no item or option of its own, so its folders may be those of the mod it extends. */
    readonly isAddOn: boolean,
  ) {
    const named = files.paths().filter((path) => !isHashPath(path));
    const own = meshes.filter(({ path }) => !isGamePath(path));
    this.#drawsNothing = own.length > 0 && own.every(({ isLive }) => !isLive);
    this.#inXl = new Set(xlPaths(files));
    this.#homes = homeFolders(named);
    this.#byExtension = groupBy(named, extensionOf);
    for (const { source, targets } of files.xlFiles.flatMap(({ xl }) => [
      ...xl.links,
      ...xl.copies,
    ])) {
      for (const { text } of targets) this.#sources.set(depotHash(text), source.text);
    }
  }

  /**
   * Of a path that the install lacks: `missing` when a player lacks it too, `suspect` when it looks
   * like a slip for one of the mod's files, and `unknown` when the game or another mod may hold it.
   */
  judge(written: string): 'missing' | 'suspect' | 'unknown' {
    // A link may lead to a copy, and that to one of the game's files.
    const source = (one: string): string => this.#sources.get(depotHash(one)) ?? one;
    const path = normalizeDepotPath(source(source(written)));
    // A name with no folder is one of ArchiveXL's scopes.
    if (path.startsWith('archive_xl\\') || (/^[^\\#]*\.(ent|app)$/.test(path) && this.isAddOn))
      return 'unknown';
    if (this.game.install.found.game !== undefined) return 'missing';
    if (isHashPath(path)) return 'unknown';
    if (this.#homes.some((home) => path.startsWith(home))) return 'missing';
    const extension = extensionOf(path);
    const isLink = !this.isAddOn && !this.#inXl.has(path) && CHAIN_EXTENSIONS.includes(extension);
    if (isGamePath(path) && !isLink) return 'unknown';
    const near = this.near(path);
    const hasStray = near.some((one) => !this.reach.named.has(depotHash(one)));
    // Mods copy the game's files under the same names, and replace files beside those that they use.
    if (isGamePath(path)) {
      const isBeside = near.some((one) => folderOf(one) === folderOf(path));
      return hasStray && isBeside && !/_p?[wm]a_/.test(path) ? 'suspect' : 'unknown';
    }
    const [top] = path.split('\\');
    const isMisspelt =
      !GAME_ROOTS.includes(top) &&
      near.some((one) => nearNames(top, [one.split('\\')[0]]).length > 0);
    const hasSpare =
      this.#strays(extension).length > 0 || (extension === 'mesh' && this.#drawsNothing);
    if (hasStray || isMisspelt || (isLink && hasSpare)) return 'missing';
    return near.length > 0 ? 'suspect' : 'unknown';
  }

  /** Whether nothing that is known to be drawn leads to a file. The game draws its replacements. */
  isUnused(path: string): boolean {
    return !this.reach.live.has(depotHash(path)) && !isGamePath(path);
  }

  /** The mod's files of one kind that nothing at all refers to. */
  #strays(extension: string): string[] {
    const paths = this.#byExtension.get(extension) ?? [];
    return paths.filter((path) => !this.reach.named.has(depotHash(path)) && !isGamePath(path));
  }

  /** The mod's files that a path may have meant: those that nothing else uses come first. */
  near(written: string): readonly string[] {
    if (this.#near.size >= MAX_SEARCHES) return this.#near.get(written) ?? [];
    return memo(this.#near, written, () => {
      const path = normalizeDepotPath(written);
      const stem = (one: string): string => one.replace(/\.\w*$/, '');
      const alike = this.#byExtension.get(extensionOf(path));
      if (!alike) {
        const meant = nearNames(extensionOf(path), this.#byExtension.keys());
        return meant
          .flatMap((one) => this.#byExtension.get(one) ?? [])
          .filter((one) => stem(one) === stem(path));
      }
      const moved = alike.filter((one) => fileName(one) === fileName(path));
      const beside = alike.filter(
        (one) => folderOf(one) === folderOf(path) && !this.reach.named.has(depotHash(one)),
      );
      const renamed = nearNames(
        stem(fileName(path)),
        beside.map((one) => stem(fileName(one))),
      );
      return [...renamed.map((name) => `${folderOf(path)}${name}.${extensionOf(path)}`), ...moved];
    });
  }
}
