import type { Material } from '@v/formats';
import { decodeTexture } from '@v/formats/pixels';
import type { Context } from '../context.js';
import type { LoadedResource } from '../load/assets.js';
import { loadMesh } from '../load/load-mesh.js';
import { loadResources } from '../load/load-resources.js';
import { followMaterials } from '../materials/resolve-materials.js';
import type { Note } from '../notes.js';
import { Tracer } from '../tracer.js';
import type { DecodedCounts } from './report.js';

/** Enough for the files that many items share. */
const CACHE_BYTES = 16 * 2 ** 20;

interface PartFaults {
  readonly mesh: readonly Note[];
  readonly materials: readonly Note[];
}

const tick = (counts: Record<string, number>, key: string): void => {
  counts[key] = (counts[key] ?? 0) + 1;
};

/** Decodes each mesh, material and texture once, and keeps only the counts and the notes. */
export class PartDecoder {
  readonly counts = {
    files: Object.create(null),
    textures: Object.create(null),
    templates: Object.create(null),
  } satisfies DecodedCounts;
  readonly #parts = new Map<string, PartFaults>();
  readonly #meshes = new Map<string, readonly Note[]>();
  readonly #resources = new Set<string>();

  constructor(private readonly context: Context) {}

  /** What is wrong with a mesh, and with the materials of one of its appearances. */
  async decode(geometry: string, meshAppearance: string): Promise<PartFaults> {
    const key = `${geometry} ${meshAppearance}`;
    let faults = this.#parts.get(key);
    if (!faults) {
      const mesh = this.#meshes.get(geometry) ?? (await this.#decodeMesh(geometry));
      faults = {
        mesh,
        materials: mesh.length > 0 ? [] : await this.#decodeMaterials(geometry, meshAppearance),
      };
      this.#meshes.set(geometry, mesh);
      this.#parts.set(key, faults);
      this.release();
    }
    return faults;
  }

  release(): void {
    this.context.resources.release(CACHE_BYTES);
  }

  async #decodeMesh(path: string): Promise<Note[]> {
    const { resources } = this.context;
    const tracer = new Tracer();
    const loaded = await tracer.open('mesh', path, { code: 'mesh-missing' }, () =>
      loadMesh(resources, path),
    );
    if (loaded) tick(this.counts.files, (await resources.geometry(path)).kind);
    return tracer.notes;
  }

  async #decodeMaterials(geometry: string, meshAppearance: string): Promise<Note[]> {
    const { materials, embedded, notes } = await followMaterials(
      this.context,
      geometry,
      meshAppearance,
    );
    // A missing appearance is reported already, at the component that asks for it.
    const tracer = new Tracer(
      undefined,
      notes.filter(({ code }) => code !== 'mesh-appearance-missing'),
    );
    const used = [...new Set(materials)].filter(
      (material): material is Material => material !== null,
    );
    for (const { template } of used) tick(this.counts.templates, template || 'none');
    const paths = used
      .flatMap(({ values }) => Object.values(values))
      .flatMap(({ type, value }) =>
        type === 'resource' && value && !this.#resources.has(value) ? value : [],
      );
    for (const [path, resource] of await loadResources(
      this.context.resources,
      paths,
      embedded,
      tracer,
    )) {
      if (!this.#resources.has(path)) this.#count(path, resource, tracer);
      this.#resources.add(path);
    }
    return tracer.notes;
  }

  #count(path: string, resource: LoadedResource, tracer: Tracer): void {
    tick(this.counts.files, resource.kind);
    if (resource.kind !== 'texture') return;
    const { texture } = resource;
    try {
      // The last mip is the cheapest, and is whole only if every mip before it was laid out rightly.
      decodeTexture(texture, texture.mips.length - 1);
      tick(this.counts.textures, texture.format);
    } catch (error) {
      tracer.unreadable('texture', path, error);
    }
  }
}
