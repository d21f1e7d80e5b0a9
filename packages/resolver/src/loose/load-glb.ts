import type { Material } from '@v/formats';
import type { LoadedResource } from '../load/assets.js';
import type { LoadedMesh } from '../load/load-mesh.js';
import { digest, type Resources } from '../resources/resources.js';

/** A GLB's mesh, and its own materials with their textures if those were asked for. */
export interface LoadedGlb extends LoadedMesh {
  readonly own?: {
    readonly materials: readonly (Material | null)[];
    readonly resources: ReadonlyMap<string, LoadedResource>;
  };
}

export function loadGlb(
  resources: Resources,
  path: string,
  withMaterials: boolean,
): Promise<LoadedGlb> {
  const meshKey = digest([resources.keyOf(path)]);
  return resources.cache.get(`glb ${meshKey} ${withMaterials}`, async (weigh) => {
    const [{ readGlb }, { readGlbWithMaterials }, { bytes, options }] = await Promise.all([
      import('@v/formats/glb'),
      import('@v/formats/glb/internal'),
      resources.read(path),
    ]);
    if (!withMaterials) {
      weigh(bytes.length);
      return { meshKey, mesh: await readGlb(bytes, options) };
    }
    const { mesh, materials, textures } = await readGlbWithMaterials(bytes, options);
    weigh([...textures.values()].reduce((sum, { mips }) => sum + mips[0].length, bytes.length));
    const loaded = Array.from(textures, ([name, texture]): [string, LoadedResource] => [
      name,
      { kind: 'texture', texture, key: digest([meshKey, name]) },
    ]);
    return { meshKey, mesh, own: { materials, resources: new Map(loaded) } };
  });
}
