import type { Geometry, PatchedAppearance } from '../resources/geometry.js';
import type { Reference, Tracer } from '../tracer.js';

/** The appearance of that name, else the mesh's first. */
export function findMeshAppearance(
  geometry: Geometry,
  name: string,
  tracer: Tracer,
  where: Omit<Reference, 'code'>,
): PatchedAppearance | undefined {
  const { appearances, chunks, mesh } = geometry;
  // A shadow proxy looks the same in any appearance, and is often asked for its garment's.
  const isProxy = chunks.length > 0 && !chunks.some(({ renderInScene }) => renderInScene);
  const wanted = name === 'default' ? geometry.baseAppearance || name : name;
  const found = appearances.find((appearance) => appearance.name === wanted);
  const first = appearances.at(0);
  if (found) tracer.step('mesh appearance', wanted, { from: found.materialSource });
  else if (first) {
    tracer.step('mesh appearance', first.name, {
      detail: `the first, since there is no "${name}"`,
    });
    const reference = { code: 'mesh-appearance-missing', ...where, path: mesh } as const;
    const message = `${mesh} has no appearance "${name}", so its first, "${first.name}", is drawn.`;
    if (name !== 'default' && !isProxy)
      tracer.missing(
        reference,
        message,
        name,
        appearances.map((appearance) => appearance.name),
      );
  } else if (mesh && !isProxy) {
    tracer.note(
      { code: 'mesh-no-appearances', file: mesh },
      `${mesh} has no appearances, and no patch gives it any.`,
    );
  }
  return found ?? first;
}

/** ArchiveXL fills an appearance that lists no materials from a model: `black@long` gives `ash@long`. */
export function expandAppearance(
  appearance: PatchedAppearance,
  all: readonly PatchedAppearance[],
  contextModel?: string,
): PatchedAppearance {
  if (appearance.chunkMaterials.length > 0) return appearance;
  const named = (name?: string): PatchedAppearance | undefined =>
    all.find((one) => one.name === name);
  const model =
    named(appearance.tags.length === 1 ? appearance.tags[0] : undefined) ??
    named(contextModel) ??
    all.at(0);
  if (!model) return appearance;
  const chunkMaterials = model.chunkMaterials.map((material) => {
    const at = material.indexOf('@');
    if (at >= 0) return appearance.name + material.slice(at);
    return material === model.name ? appearance.name : material;
  });
  return {
    ...appearance,
    chunkMaterials,
    materialSource: appearance.materialSource ?? model.materialSource,
  };
}
