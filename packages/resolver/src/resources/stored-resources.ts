import { depotHash, type ReadOptions } from '@v/formats';
import { isHashPath } from '@v/formats/internal';
import {
  type Fix,
  type Location,
  type Patch,
  ResourceRules,
} from '../archive-xl/resource-rules.js';
import type { GameConstants } from '../constants.js';
import { memo } from '../memo.js';
import type { Note } from '../notes.js';
import type { Install } from '../sources/install.js';
import { MissingResource, Tracer } from '../tracer.js';
import type { DecodeCache } from './decode-cache.js';

/** Any of `@v/formats`' readers. */
export type Reader<Value> = (bytes: Uint8Array, options: ReadOptions) => Value;

/** A resource after its patches, with a note for each patch that could not apply. */
export type Patched<Value> = Value & { readonly notes: readonly Note[] };

const readerIds = new WeakMap<object, number>();
let readerCount = 0;

/**
 * The files behind depot paths: through ArchiveXL's links and copies, from the winning
 * archive. A path may be a `hashPath`. What is missing rejects with `MissingResource`,
 * and what is broken with `FormatError`.
 */
export class StoredResources {
  readonly rules: ResourceRules;
  readonly #locations = new Map<string, Location | null>();
  readonly #keys = new WeakMap<Location, string>();

  constructor(
    private readonly install: Install,
    readonly cache: DecodeCache,
    { player }: GameConstants,
  ) {
    this.rules = new ResourceRules(install.xlFiles, install.depot, player);
  }

  locate(path: string): Location | undefined {
    return (
      memo(this.#locations, path, () => this.rules.locate(depotHash(path)) ?? null) ?? undefined
    );
  }

  exists(path: string): boolean {
    return this.locate(path) !== undefined;
  }

  /** The first that exists; the last when none does. */
  firstOf(paths: readonly string[]): string {
    return paths.find((path) => this.exists(path)) ?? paths.at(-1) ?? '';
  }

  /** Equal for two paths, and for two mounts, exactly when the stored bytes are. */
  keyOf(path: string): string {
    const location = this.locate(path);
    if (!location) return `missing ${path}`;
    const { hash, container } = location.file;
    return memo(this.#keys, location, () => `${hash} ${container.file} ${location.file.stamp()}`);
  }

  /** Whether a mod supplies or patches it. */
  isModded(path: string): boolean {
    const { file, identity } = this.require(path);
    const { group } = file.container;
    return (group !== 'content' && group !== 'ep1') || this.rules.patchesOf(identity).length > 0;
  }

  fixOf(path: string): Fix | undefined {
    return this.rules.fixOf(this.locate(path)?.identity ?? 0n);
  }

  inScope(scope: string, path: string): boolean {
    return this.rules.scopes.includes(scope, this.locate(path)?.identity ?? 0n);
  }

  /** The text of a `hashPath`, if `hints`, an `.xl` file or an archive has it. */
  async spell(path: string, hints: readonly string[] = []): Promise<string> {
    if (!isHashPath(path)) return path;
    const hash = depotHash(path);
    const known = hints.find((hint) => depotHash(hint) === hash) ?? this.rules.textOf(hash);
    return known ?? (await this.install.depot.pathOf(hash)) ?? path;
  }

  /** A file's stored bytes. With `body`, its buffers may be cut off. */
  async read(
    path: string,
    part: 'all' | 'body' = 'all',
  ): Promise<{ bytes: Uint8Array; options: ReadOptions }> {
    const { file } = this.require(path);
    const bytes = await (part === 'body' ? file.readBody() : file.read());
    return { bytes, options: { file: path, decompress: this.install.decompress } };
  }

  /** A file as stored, with no patch. It is decoded once for each reader. */
  async decode<Value>(
    path: string,
    reader: Reader<Value>,
    part: 'all' | 'body' = 'all',
  ): Promise<Value> {
    const { container } = this.require(path).file;
    const key = `${memo(readerIds, reader, () => readerCount++)} ${this.keyOf(path)}`;
    // A loose file is read whole either way, and a whole file serves for its body.
    const needed = container.kind === 'folder' || this.cache.has(`all ${key}`) ? 'all' : part;
    return this.cache.get(`${needed} ${key}`, async (weigh) => {
      const { bytes, options } = await this.read(path, needed);
      weigh(bytes.length);
      return reader(bytes, options);
    });
  }

  /** Applies each of a path's patches in turn. One that cannot be read is skipped with a note. */
  async patch<Value extends object, Source>(
    path: string,
    target: Value,
    open: (source: string) => Promise<Source>,
    apply: (target: Value, source: Source, patch: Patch, tracer: Tracer) => Value,
  ): Promise<Patched<Value>> {
    const tracer = new Tracer();
    let patched = target;
    for (const patch of this.rules.patchesOf(this.require(path).identity)) {
      const { text, file, line } = patch.source;
      const fault = { code: 'patch-or-link-dead', file, line } as const;
      const source = await tracer.open(`patch for ${path}`, text, fault, open);
      if (source) patched = apply(patched, source, patch, tracer);
    }
    return { ...patched, notes: tracer.notes };
  }

  protected require(path: string): Location {
    const location = this.locate(path);
    if (!location) throw new MissingResource(path);
    return location;
  }
}
