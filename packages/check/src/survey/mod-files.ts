import {
  depotHash,
  FormatError,
  hashPath,
  isHashPath,
  normalizeDepotPath,
  readCr2w,
} from '@v/formats';
import type { Container, ControlFile, Game, MountedMod, MountedXl } from '@v/resolver';
import { extensionOf } from '../words.js';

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

/** What one mod ships. */
export class ModFiles {
  readonly containers: readonly Container[];
  readonly xlFiles: readonly MountedXl[];
  readonly tweakFiles: readonly ControlFile[];
  readonly #files = new Map<bigint, { path: string; extension: string }>();

  private constructor(
    private readonly game: Game,
    readonly mod: MountedMod,
  ) {
    const { depot, xlFiles, tweakFiles } = game.install;
    const isOwn = (one: { mod?: string }): boolean => one.mod === mod.name;
    this.containers = depot.containers.filter((one) => isOwn(one) && one.group === 'given');
    this.xlFiles = xlFiles.filter(isOwn);
    this.tweakFiles = tweakFiles.filter(isOwn);
  }

  static async open(game: Game, mod: MountedMod): Promise<ModFiles> {
    const files = new ModFiles(game, mod);
    for (const file of files.containers.flatMap((container) => container.files())) {
      const named = await file.path();
      const path = named === undefined ? hashPath(file.hash) : normalizeDepotPath(named);
      const extension = named === undefined ? await files.#sniff(path) : extensionOf(path);
      files.#files.set(file.hash, { path, extension });
    }
    return files;
  }

  /** Depot paths; a `hashPath` where no text is known. */
  paths(...extensions: string[]): string[] {
    return [...this.#files.values()].flatMap(({ path, extension }) =>
      extensions.length === 0 || extensions.includes(extension) ? path : [],
    );
  }

  /** Whether the bytes behind a path are the mod's, through any link or copy. */
  supplies(path: string): boolean {
    return this.#files.has(this.game.resources.locate(path)?.file.hash ?? 0n);
  }

  /** Whether a location is that of one of the mod's `.xl` or tweak files, readable or not. */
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
    if (!file?.path.startsWith('#') || path.startsWith('#')) return;
    file.path = normalizeDepotPath(path);
    file.extension = extensionOf(path);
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
    try {
      const { bytes, options } = await this.game.resources.read(path, 'body');
      return EXTENSIONS.get(readCr2w(bytes, options).root.className) ?? '';
    } catch (error) {
      if (error instanceof FormatError) return '';
      throw error;
    }
  }
}

/** Every depot path that a mod's `.xl` files spell out. */
export const xlPaths = ({ xlFiles }: ModFiles): string[] =>
  xlFiles
    .flatMap(({ xl }) => [
      ...xl.factories,
      ...xl.customizations.female,
      ...xl.customizations.male,
      ...xl.onscreens.flatMap(({ paths }) => paths),
      ...[...xl.patches, ...xl.links, ...xl.copies, ...xl.scopes].flatMap(({ source, targets }) => [
        source,
        ...targets,
      ]),
    ])
    .map(({ text }) => normalizeDepotPath(text));

/** A reader's result, or nothing when the file is missing or does not decode. */
export async function attempt<Value>(read: Promise<Value>): Promise<Value | undefined> {
  try {
    return await read;
  } catch (error) {
    if (error instanceof FormatError || (error as Error).name === 'MissingResource')
      return undefined;
    throw error;
  }
}
