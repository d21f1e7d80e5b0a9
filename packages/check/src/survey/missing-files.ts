import { depotHash } from '@v/formats';
import { isHashPath, normalizeDepotPath } from '@v/formats/internal';
import type { Game } from '@v/resolver';
import { extensionOf, groupBy, memo, type ModFiles, nearNames } from '@v/resolver/internal';
import { GAME_ROOTS, isGamePath } from '../game-facts.js';
import { fileName } from '../words.js';
import type { References } from './collector.js';
import type { OwnMesh } from './own-meshes.js';
import type { UncheckedList } from './unchecked.js';

/** The kinds of file in an item's chain. A mod does not borrow one while its own lies unused. */
const CHAIN_EXTENSIONS = ['ent', 'app', 'mesh', 'inkatlas'];
/** Near names are a search through the mod's files, so only so many paths get one. */
const MAX_SEARCHES = 500;

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('\\') + 1);
const withoutExtension = (path: string): string => path.replace(/\.\w*$/, '');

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
export class MissingFiles {
  readonly #homes: readonly string[];
  readonly #byExtension: ReadonlyMap<string, readonly string[]>;
  /** The mod's files that nothing at all refers to. */
  readonly #unreferenced: ReadonlySet<string>;
  /** The kinds of those, outside the game's folders. */
  readonly #unusedKinds: Set<string>;
  /** The real path behind each link and copy. */
  readonly #sources = new Map<bigint, string>();
  /** What the `.xl` files name, which is often another mod's. */
  readonly #inXl: ReadonlySet<string>;
  readonly #near = new Map<string, readonly string[]>();

  constructor(
    private readonly game: Game,
    private readonly files: ModFiles,
    private readonly references: References,
    meshes: readonly OwnMesh[],
    private readonly unchecked: UncheckedList,
  ) {
    const named = files.paths().filter((path) => !isHashPath(path));
    const unreferenced = named.filter((path) => !references.all.has(depotHash(path)));
    this.#unreferenced = new Set(unreferenced);
    this.#unusedKinds = new Set(unreferenced.filter((path) => !isGamePath(path)).map(extensionOf));
    const own = meshes.filter(({ path }) => !isGamePath(path));
    if (own.length > 0 && own.every(({ isUsed }) => !isUsed)) this.#unusedKinds.add('mesh');
    this.#inXl = new Set(files.xlPaths);
    this.#homes = homeFolders(named);
    this.#byExtension = groupBy(named, extensionOf);
    const redirects = files.xlFiles.flatMap(({ xl }) => [...xl.links, ...xl.copies]);
    for (const { source, targets } of redirects) {
      for (const { text } of targets) this.#sources.set(depotHash(text), source.text);
    }
  }

  /** Whether a player certainly lacks a path. One that the game may hold is listed as unchecked. */
  isMissing(path: string): boolean {
    if (this.game.resources.exists(path)) return false;
    if (this.classify(path) === 'missing') return true;
    this.unchecked.add('resource', path);
    return false;
  }

  /**
   * Of a path that the install lacks: `missing` when a player lacks it too, `suspect` when it looks
   * like a typo for one of the mod's files, and `unknown` when the game or another mod may hold it.
   */
  classify(written: string): 'missing' | 'suspect' | 'unknown' {
    const { isAddOn } = this.files;
    // A link may lead to a copy, and that to one of the game's files.
    const source = (one: string): string => this.#sources.get(depotHash(one)) ?? one;
    const path = normalizeDepotPath(source(source(written)));
    // A name with no folder is one of ArchiveXL's scopes.
    if (path.startsWith('archive_xl\\') || (/^[^\\#]*\.(ent|app)$/.test(path) && isAddOn))
      return 'unknown';
    if (this.game.install.found.game !== undefined) return 'missing';
    if (isHashPath(path)) return 'unknown';
    if (this.#homes.some((home) => path.startsWith(home))) return 'missing';
    const extension = extensionOf(path);
    const isInChain = !isAddOn && !this.#inXl.has(path) && CHAIN_EXTENSIONS.includes(extension);
    if (isGamePath(path) && !isInChain) return 'unknown';
    const near = this.near(path);
    const isNearUnreferenced = near.some((one) => this.#unreferenced.has(one));
    // Mods copy the game's files under the same names, and replace files beside those that they use.
    if (isGamePath(path)) {
      const isBeside = near.some((one) => folderOf(one) === folderOf(path));
      return isNearUnreferenced && isBeside && !/_p?[wm]a_/.test(path) ? 'suspect' : 'unknown';
    }
    const [top] = path.split('\\');
    const isTopMisspelt =
      !GAME_ROOTS.includes(top) &&
      near.some((one) => nearNames(top, [one.split('\\')[0]]).length > 0);
    if (isNearUnreferenced || isTopMisspelt || (isInChain && this.#unusedKinds.has(extension)))
      return 'missing';
    return near.length > 0 ? 'suspect' : 'unknown';
  }

  /** Whether nothing that is known to be drawn leads to a file. The game draws its replacements. */
  isUnused(path: string): boolean {
    return !this.references.used.has(depotHash(path)) && !isGamePath(path);
  }

  /** The mod's files that a path may have meant: those that nothing else uses come first. */
  near(written: string): readonly string[] {
    if (this.#near.size >= MAX_SEARCHES) return this.#near.get(written) ?? [];
    return memo(this.#near, written, () => {
      const path = normalizeDepotPath(written);
      const extension = extensionOf(path);
      const alike = this.#byExtension.get(extension);
      if (!alike) {
        return nearNames(extension, this.#byExtension.keys())
          .flatMap((meant) => this.#byExtension.get(meant) ?? [])
          .filter((one) => withoutExtension(one) === withoutExtension(path));
      }
      const [folder, name] = [folderOf(path), fileName(path)];
      const moved = alike.filter((one) => fileName(one) === name);
      const beside = alike.filter((one) => this.#unreferenced.has(one) && folderOf(one) === folder);
      const renamed = nearNames(
        withoutExtension(name),
        beside.map((one) => withoutExtension(fileName(one))),
      );
      return [...renamed.map((stem) => `${folder}${stem}.${extension}`), ...moved];
    });
  }
}
