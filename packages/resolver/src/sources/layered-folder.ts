import { FormatError } from '@v/formats';
import type { Note } from '../notes.js';
import type { SourceFile, SourceFolder } from './files.js';
import { splitPath } from './memory.js';
import { failureNote } from './source-notes.js';

/** Far deeper than a depot path, which is at most 216 characters, goes in practice. */
const MAX_DEPTH = 48;

/** Whose files a layer holds. */
export interface Owner {
  readonly mod?: string;
  /** For a mod that the caller named, its position among them; a higher one wins. */
  readonly given?: number;
}

export interface Layer {
  readonly folder: SourceFolder;
  readonly owner: Owner;
}

/** The file that wins a path. */
export interface LayeredFile extends Owner {
  /** From the root, with forward slashes. */
  readonly path: string;
  readonly source: SourceFile;
}

/** Folders laid over each other as Windows would show them: the first wins, and case is ignored. */
export class LayeredFolder {
  #children?: Promise<Map<string, LayeredFile | LayeredFolder>>;
  readonly #skipped = new Set<SourceFolder>();

  constructor(
    readonly layers: Layer[],
    /** Hears of the folders that cannot be listed, which then count as empty. */
    readonly notes: Note[],
    readonly path = '',
  ) {}

  get name(): string {
    return this.path.slice(this.path.lastIndexOf('/') + 1);
  }

  async folder(path: string): Promise<LayeredFolder | undefined> {
    const found = await this.#find(splitPath(path));
    return found instanceof LayeredFolder ? found : undefined;
  }

  async file(path: string): Promise<LayeredFile | undefined> {
    const found = await this.#find(splitPath(path));
    return found instanceof LayeredFolder ? undefined : found;
  }

  /** The folders directly inside. */
  async folders(): Promise<LayeredFolder[]> {
    return [...(await this.#list()).values()].filter((child) => child instanceof LayeredFolder);
  }

  /** The files directly inside. */
  async files(): Promise<LayeredFile[]> {
    const children = await this.#list();
    const sorted = [...children.keys()].sort().map((name) => children.get(name)!);
    return sorted.filter((child): child is LayeredFile => !(child instanceof LayeredFolder));
  }

  /** Every file below, depth first by upper-cased name, as NTFS lists them. */
  async walk(depth = MAX_DEPTH, found: LayeredFile[] = []): Promise<LayeredFile[]> {
    const children = await this.#list();
    for (const name of [...children.keys()].sort()) {
      const child = children.get(name)!;
      if (!(child instanceof LayeredFolder)) found.push(child);
      else if (depth > 0) await child.walk(depth - 1, found);
      else child.#skip(new FormatError('limit', `it lies over ${MAX_DEPTH} folders deep`));
    }
    return found;
  }

  #skip(error: unknown, { folder, owner }: Layer = this.layers[0]): void {
    if (this.#skipped.has(folder)) return;
    this.#skipped.add(folder);
    this.notes.push(failureNote(error, 'folder-unreadable', folder.location, owner.mod));
  }

  async #find([name, ...rest]: string[]): Promise<LayeredFile | LayeredFolder | undefined> {
    if (name === undefined) return this;
    const child = (await this.#list()).get(name.toUpperCase());
    if (child instanceof LayeredFolder) return child.#find(rest);
    return rest.length === 0 ? child : undefined;
  }

  #list(): Promise<Map<string, LayeredFile | LayeredFolder>> {
    return (this.#children ??= this.#merge());
  }

  async #merge(): Promise<Map<string, LayeredFile | LayeredFolder>> {
    const children = new Map<string, LayeredFile | LayeredFolder>();
    for (const { folder, owner } of this.layers) {
      const entries = await folder.list().catch((error: unknown) => {
        this.#skip(error, { folder, owner });
        return [];
      });
      for (const entry of entries) {
        const key = entry.name.toUpperCase();
        const path = this.path ? `${this.path}/${entry.name}` : entry.name;
        const earlier = children.get(key);
        if (entry.kind === 'file') {
          if (!earlier)
            children.set(key, { mod: owner.mod, given: owner.given, path, source: entry });
        } else if (!earlier) {
          children.set(key, new LayeredFolder([{ folder: entry, owner }], this.notes, path));
        } else if (earlier instanceof LayeredFolder) {
          earlier.layers.push({ folder: entry, owner });
        }
      }
    }
    return children;
  }
}

/** One folder, to look things up in without regard to case. */
export const viewOf = (folder: SourceFolder, notes: Note[]): LayeredFolder =>
  new LayeredFolder([{ folder, owner: {} }], notes);
