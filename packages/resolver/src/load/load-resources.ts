import { depotHash, readMaterialResource } from '@v/formats';
import { resourcePaths, toMaterialResource } from '@v/formats/internal';
import type { EmbeddedFiles } from '../materials/material-chain.js';
import { digest, type Resources } from '../resources/resources.js';
import type { Tracer } from '../tracer.js';
import type { LoadedResource } from './assets.js';

/** What the game's templates can name and nothing here draws with. */
const UNUSED_KINDS = /\.(cubemap|texarray|fp|terrainsetup)$/i;

function loadOne(
  resources: Resources,
  path: string,
  embedded: EmbeddedFiles,
): Promise<LoadedResource> {
  const inside = embedded.get(depotHash(path));
  const key = digest([inside?.key ?? resources.keyOf(path)]);
  return resources.cache.get(`resource ${key}`, async (weigh) => {
    if (inside) return { ...toMaterialResource(inside.root), key };
    const { bytes, options } = await resources.read(path);
    weigh(bytes.length);
    return { ...readMaterialResource(bytes, options), key };
  });
}

/**
 * Textures, setups, masks and profiles by path, with whatever those refer to in turn. A path that
 * a material gives and no archive has is skipped quietly: resolving the material has noted it.
 */
export async function loadResources(
  resources: Resources,
  paths: Iterable<string>,
  embedded: EmbeddedFiles,
  tracer: Tracer,
  signal?: AbortSignal,
): Promise<Map<string, LoadedResource>> {
  const loaded = new Map<string, LoadedResource>();
  const referrers = new Map<string, string | undefined>(
    Array.from(paths, (path) => [path, undefined]),
  );
  for (const [path, file] of referrers) {
    signal?.throwIfAborted();
    if (UNUSED_KINDS.test(path)) continue;
    if (!file && !embedded.has(depotHash(path)) && !resources.exists(path)) continue;
    const fault = { code: 'material-resource-wrong', file } as const;
    const resource = await tracer.open('material resource', path, fault, () =>
      loadOne(resources, path, embedded),
    );
    if (!resource) continue;
    loaded.set(path, resource);
    for (const next of resourcePaths(resource)) if (!referrers.has(next)) referrers.set(next, path);
  }
  return loaded;
}
