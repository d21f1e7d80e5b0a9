import {
  type AppearanceResource,
  depotHash,
  type Entity,
  fnv1a64,
  isHashPath,
  readAppearances,
  readEntity,
  type ReadOptions,
} from '@v/formats';
import { patchAppearances, patchEntity } from '../archive-xl/patch-entity.js';
import {
  type Fix,
  type Location,
  type Patch,
  ResourceRules,
} from '../archive-xl/resource-rules.js';
import type { GameConstants } from '../constants.js';
import { type MaterialFile, readMaterialFile } from '../materials/material-chain.js';
import { memo } from '../memo.js';
import type { Note } from '../notes.js';
import type { Install } from '../sources/install.js';
import { MissingResource, Trail } from '../trail.js';
import type { DecodeCache } from './decode-cache.js';
import { type Geometry, type GeometryResource, openGeometry, readGeometry } from './geometry.js';

/** Any of `@v/formats`' readers. */
export type Reader<Value> = (bytes: Uint8Array, options: ReadOptions) => Value;

/** A resource after its patches, with a note for each patch that could not apply. */
export type Patched<Value> = Value & { readonly notes: readonly Note[] };

/** A short key for a list of longer ones. */
export const digest = (keys: readonly string[]): string => fnv1a64(keys.join('\n')).toString(36);

const readerIds = new WeakMap<object, number>();
let readerCount = 0;

/**
 * Resources as the game sees them: through ArchiveXL's links and copies, from the winning
 * archive, patched. A path may be a `hashPath`. What is missing rejects with `MissingResource`,
 * and what is broken with `FormatError`.
 */
export class Resources {
  readonly rules: ResourceRules;
  readonly #locations = new Map<string, Location | null>();
  readonly #keys = new WeakMap<Location, string>();
  readonly #entities = new Map<bigint, Promise<Patched<Entity>>>();
  readonly #apps = new Map<bigint, Promise<Patched<AppearanceResource>>>();
  readonly #geometry = new Map<bigint, Promise<Geometry>>();

  constructor(
    private readonly install: Install,
    readonly cache: DecodeCache,
    { scopes }: GameConstants,
  ) {
    this.rules = new ResourceRules(install.xlFiles, install.depot, scopes);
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
    const { file, identity } = this.#require(path);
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
    const { file } = this.#require(path);
    const bytes = await (part === 'body' ? file.readBody() : file.read());
    return { bytes, options: { file: path, decompress: this.install.decompress } };
  }

  /** A file as stored, with no patch. It is decoded once for each reader. */
  async decode<Value>(
    path: string,
    reader: Reader<Value>,
    part: 'all' | 'body' = 'all',
  ): Promise<Value> {
    const { container } = this.#require(path).file;
    const key = `${memo(readerIds, reader, () => readerCount++)} ${this.keyOf(path)}`;
    // A loose file is read whole either way, and a whole file serves for its body.
    const needed = container.kind === 'folder' || this.cache.has(`all ${key}`) ? 'all' : part;
    return this.cache.get(`${needed} ${key}`, async (weigh) => {
      const { bytes, options } = await this.read(path, needed);
      weigh(bytes.length);
      return reader(bytes, options);
    });
  }

  async entity(path: string): Promise<Patched<Entity>> {
    return memo(this.#entities, this.#require(path).identity, async () =>
      this.patch(
        path,
        await this.decode(path, readEntity),
        (source) => this.decode(source, readEntity),
        patchEntity,
      ),
    );
  }

  async appearances(path: string): Promise<Patched<AppearanceResource>> {
    return memo(this.#apps, this.#require(path).identity, async () =>
      this.patch(
        path,
        await this.decode(path, readAppearances),
        (source) => this.decode(source, readAppearances),
        patchAppearances,
      ),
    );
  }

  async geometry(path: string): Promise<Geometry> {
    this.#require(path);
    return memo(this.#geometry, depotHash(path), () => openGeometry(this, path));
  }

  /** A whole `.mesh` or `.morphtarget` as stored, with no patch. */
  geometryFile(path: string): Promise<GeometryResource> {
    return this.decode(path, readGeometry);
  }

  /** An `.mi`, `.mt` or `.remt` as stored. */
  materialFile(path: string): Promise<MaterialFile> {
    return this.decode(path, readMaterialFile);
  }

  /** Applies each of a path's patches in turn. One that cannot be read is skipped with a note. */
  async patch<Value extends object, Source>(
    path: string,
    target: Value,
    open: (source: string) => Promise<Source>,
    apply: (target: Value, source: Source, patch: Patch) => Value,
  ): Promise<Patched<Value>> {
    const trail = new Trail();
    let patched = target;
    for (const patch of this.rules.patchesOf(this.#require(path).identity)) {
      const { text, file, line } = patch.source;
      const fault = { code: 'patch-or-link-dead', file, line };
      const source = await trail.open(`patch for ${path}`, text, fault, open);
      if (source) patched = apply(patched, source, patch);
    }
    return { ...patched, notes: trail.notes };
  }

  #require(path: string): Location {
    const location = this.locate(path);
    if (!location) throw new MissingResource(path);
    return location;
  }
}
