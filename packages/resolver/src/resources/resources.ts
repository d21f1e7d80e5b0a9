import {
  type AppearanceResource,
  depotHash,
  type Entity,
  readAppearances,
  readEntity,
} from '@v/formats';
import { fnv1a64 } from '@v/formats/internal';
import { appearancePatcher, entityPatcher } from '../archive-xl/patch-entity.js';
import { memo } from '../memo.js';
import { type Geometry, type GeometryResource, openGeometry, readGeometry } from './geometry.js';
import { type MaterialFile, readMaterialFile } from './material-file.js';
import { type Patched, StoredResources } from './stored-resources.js';

export type { Reader } from './stored-resources.js';

/** A short key for a list of longer ones. */
export const digest = (keys: readonly string[]): string => fnv1a64(keys.join('\n')).toString(36);

/** Resources as the game sees them: the stored files, decoded by kind and patched. */
export class Resources extends StoredResources {
  readonly #entities = new Map<bigint, Promise<Patched<Entity>>>();
  readonly #apps = new Map<bigint, Promise<Patched<AppearanceResource>>>();
  readonly #geometry = new Map<bigint, Promise<Geometry>>();

  async entity(path: string): Promise<Patched<Entity>> {
    return memo(this.#entities, this.require(path).identity, async () =>
      this.patch(
        path,
        await this.decode(path, readEntity),
        (source) => this.decode(source, readEntity),
        entityPatcher(path),
      ),
    );
  }

  async appearances(path: string): Promise<Patched<AppearanceResource>> {
    return memo(this.#apps, this.require(path).identity, async () =>
      this.patch(
        path,
        await this.decode(path, readAppearances),
        (source) => this.decode(source, readAppearances),
        appearancePatcher(path),
      ),
    );
  }

  async geometry(path: string): Promise<Geometry> {
    this.require(path);
    return memo(this.#geometry, depotHash(path), () => openGeometry(this, path));
  }

  /** Lets go of what was decoded, down to a budget. For work that visits every file once. */
  release(budgetBytes: number): void {
    for (const patched of [this.#entities, this.#apps, this.#geometry]) patched.clear();
    this.cache.trim(budgetBytes);
  }

  /** A whole `.mesh` or `.morphtarget` as stored, with no patch. */
  geometryFile(path: string): Promise<GeometryResource> {
    return this.decode(path, readGeometry);
  }

  /** An `.mi`, `.mt` or `.remt` as stored. */
  materialFile(path: string): Promise<MaterialFile> {
    return this.decode(path, readMaterialFile);
  }
}
