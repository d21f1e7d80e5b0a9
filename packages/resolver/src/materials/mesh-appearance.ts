import type { Geometry, Look } from '../resources/geometry.js';
import type { Fault, Trail } from '../trail.js';

/** The appearance of that name, else the mesh's first. */
export function findMeshAppearance(
  geometry: Geometry,
  name: string,
  trail: Trail,
  where: Omit<Fault, 'code'>,
): Look | undefined {
  const { appearances, chunks, mesh } = geometry;
  // A shadow proxy looks the same in any appearance, and is often asked for its garment's.
  const isProxy = chunks.length > 0 && !chunks.some(({ renderInScene }) => renderInScene);
  const wanted = name === 'default' ? geometry.baseAppearance || name : name;
  const found = appearances.find((look) => look.name === wanted);
  const first = appearances.at(0);
  if (found) trail.step('mesh appearance', wanted, { from: found.materialSource });
  else if (first) {
    trail.step('mesh appearance', first.name, { detail: `the first, since there is no "${name}"` });
    const fault = { code: 'mesh-appearance-missing', ...where };
    const message = `${mesh} has no appearance "${name}", so its first, "${first.name}", is drawn.`;
    if (name !== 'default' && !isProxy)
      trail.missing(
        fault,
        message,
        name,
        appearances.map((look) => look.name),
      );
  } else if (mesh && !isProxy) {
    trail.note(
      { code: 'mesh-no-appearances', file: mesh },
      `${mesh} has no appearances, and no patch gives it any.`,
    );
  }
  return found ?? first;
}

/** ArchiveXL fills an appearance that lists no materials from a model: `black@long` gives `ash@long`. */
export function expandAppearance(look: Look, all: readonly Look[], contextModel?: string): Look {
  if (look.chunkMaterials.length > 0) return look;
  const filled = all.filter(({ chunkMaterials }) => chunkMaterials.length > 0);
  const named = (name?: string): Look | undefined => filled.find((one) => one.name === name);
  const model =
    named(look.tags.length === 1 ? look.tags[0] : undefined) ?? named(contextModel) ?? filled.at(0);
  if (!model) return look;
  const chunkMaterials = model.chunkMaterials.map((material) => {
    const at = material.indexOf('@');
    if (at >= 0) return look.name + material.slice(at);
    return material === model.name ? look.name : material;
  });
  return { ...look, chunkMaterials, materialSource: look.materialSource ?? model.materialSource };
}
