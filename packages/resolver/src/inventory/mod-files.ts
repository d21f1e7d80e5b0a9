import { depotHash, readCr2w } from '@v/formats';
import { hashPath, isHashPath, normalizeDepotPath } from '@v/formats/internal';
import type { Container } from '../depot/depot.js';
import type { Game } from '../game-types.js';
import { memo } from '../memo.js';
import type { ControlFile, MountedMod, MountedXl } from '../sources/install.js';
import { ifReadable } from './if-readable.js';

/** The extension that each root class has, for an archive that lists no paths. */
const EXTENSIONS = new Map([
  ['CMesh', 'mesh'],
  ['MorphTargetMesh', 'morphtarget'],
  ['CMaterialInstance', 'mi'],
  ['Multilayer_Setup', 'mlsetup'],
  ['entEntityTemplate', 'ent'],
  ['appearanceAppearanceResource', 'app'],
  ['C2dArray', 'csv'],
]);

/** In lower case, without the dot or a template's `?`. Empty for a path known by its hash. */
export const extensionOf = (path: string): string =>
  /\.(\w+)\??\s*$/.exec(path)?.[1].toLowerCase() ?? '';

/** The resources and control files that one mod ships. */
export class ModFiles {
  readonly containers: readonly Container[];
  readonly xlFiles: readonly MountedXl[];
  readonly tweakFiles: readonly ControlFile[];
  /** Every depot path that its `.xl` files spell out. */
  readonly xlPaths: readonly string[];
  readonly #files = new Map<bigint, { path: string; extension: string }>();
  readonly #lists = new Map<string, readonly string[]>();

  private constructor(
    private readonly game: Game,
    readonly mod: MountedMod,
  ) {
    const { depot, xlFiles, tweakFiles } = game.install;
    const isOwn = (one: { mod?: string }): boolean => one.mod === mod.name;
    this.containers = depot.containers.filter((one) => isOwn(one) && one.group === 'given');
    this.xlFiles = xlFiles.filter(isOwn);
    this.tweakFiles = tweakFiles.filter(isOwn);
    this.xlPaths = this.xlFiles.flatMap(pathsIn);
  }

  /** `mod` is one of `game.install.mods`. */
  static async open(game: Game, mod: MountedMod): Promise<ModFiles> {
    const files = new ModFiles(game, mod);
    for (const file of files.containers.flatMap((container) => container.files())) {
      const named = await file.path();
      const path = named === undefined ? hashPath(file.hash) : normalizeDepotPath(named);
      const extension = named === undefined ? await files.#sniff(path) : extensionOf(path);
      files.#files.set(file.hash, { path, extension });
    }
    for (const path of files.xlPaths) files.learn(path);
    return files;
  }

  /** It registers no item or creator option of its own, so it extends the game or another mod. */
  get isAddOn(): boolean {
    return (
      this.paths('csv').length === 0 &&
      this.xlFiles.every(({ xl: { factories, customizations } }) =>
        [factories, customizations.female, customizations.male].every(({ length }) => length === 0),
      )
    );
  }

  /** Depot paths with these extensions, or all of them. A `hashPath` where no text is known. */
  paths(...extensions: string[]): readonly string[] {
    return memo(this.#lists, extensions.join(), () =>
      [...this.#files.values()].flatMap(({ path, extension }) =>
        extensions.length === 0 || extensions.includes(extension) ? path : [],
      ),
    );
  }

  /** A file's extension, which is told from its content where its path is unknown. */
  kindOf(path: string): string {
    return this.#files.get(depotHash(path))?.extension ?? extensionOf(path);
  }

  /** Whether the bytes behind a path are the mod's, through any link or copy. */
  supplies(path: string): boolean {
    return this.#files.has(this.game.resources.locate(path)?.file.hash ?? 0n);
  }

  /** Whether a location on disk, as notes give it, lies in the mod. */
  holds(location: string): boolean {
    const [own, other] = [this.mod.location, location].map((one) => one.toLowerCase());
    const rest = other.startsWith(own) ? other.slice(own.length) : undefined;
    return (
      [...this.xlFiles, ...this.tweakFiles].some(({ file }) => file === location) ||
      (rest !== undefined && /^($|[\\/!:]|\.xl$)/.test(rest)) ||
      other === own.replace(/\.archive$/, '.xl')
    );
  }

  /** Learns the text of a path that its archive does not list. */
  learn(path: string): void {
    const file = this.#files.get(depotHash(path));
    if (!file || !isHashPath(file.path) || isHashPath(path)) return;
    file.path = normalizeDepotPath(path);
    file.extension = extensionOf(path);
    this.#lists.clear();
  }

  /** The file to edit: the one behind a link, by its text or else by its archive and hash. */
  spell(path: string): string {
    const linked = this.game.resources.locate(path)?.redirects.at(-1);
    if (linked) return normalizeDepotPath(linked.source.text);
    const own = isHashPath(path) ? this.#files.get(depotHash(path)) : undefined;
    if (!own || !isHashPath(own.path)) return own?.path ?? path;
    return `${this.game.resources.locate(path)?.file.container.name} ${path}`;
  }

  async #sniff(path: string): Promise<string> {
    const read = this.game.resources.read(path, 'body');
    const file = await ifReadable(read.then(({ bytes, options }) => readCr2w(bytes, options)));
    return EXTENSIONS.get(file?.root.className ?? '') ?? '';
  }
}

const pathsIn = ({ xl }: MountedXl): string[] =>
  [
    ...xl.factories,
    ...xl.customizations.female,
    ...xl.customizations.male,
    ...xl.onscreens.flatMap(({ paths }) => paths),
    ...[...xl.patches, ...xl.links, ...xl.copies, ...xl.scopes].flatMap(({ source, targets }) => [
      source,
      ...targets,
    ]),
  ].map(({ text }) => normalizeDepotPath(text));
