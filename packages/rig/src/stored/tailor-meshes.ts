import { type Note, type Part, planLoose } from '@v/body-plan';
import type { FitLayer } from '@v/fit';
import type { Material, Mesh } from '@v/formats';
import { buildFigure } from '../figure/build-figure.js';
import type { FigureOptions } from '../figure/figure.js';
import { storedMeshes } from './stored-meshes.js';

/** A component as its file holds it. */
export interface MeshLayer extends Pick<FitLayer, 'name' | 'score' | 'body'> {
  readonly mesh: Mesh;
}

export interface TailoredMeshes {
  /** Parallel to the meshes that came in, each to be stored in place of its own. */
  readonly layers: readonly (Mesh & { readonly name: string })[];
  readonly notes: readonly Note[];
}

const CLOTH: Material = { name: 'default', template: '', masked: false, values: {} };

/** `buildFigure` and `storedMeshes` in one call, for meshes that are decoded and scored already. */
export function tailorMeshes(
  meshes: readonly MeshLayer[],
  options: Pick<FigureOptions, 'gap' | 'maxStretch'> = {},
): TailoredMeshes {
  const plan = planLoose(meshes.map(({ name }, at) => ({ name, geometry: `mesh ${at}` })));
  const parts = plan.parts.map((part, at): Part => {
    const { score, body } = meshes[at];
    return { ...part, score, layer: body ? 'body' : 'garment', section: body ? 'body' : 'item' };
  });
  const assets = {
    parts: new Map(
      parts.map(({ id }, at) => {
        const { mesh } = meshes[at];
        return [id, { key: id, meshKey: id, mesh, materials: mesh.chunks.map(() => CLOTH) }];
      }),
    ),
    lost: new Map(),
    resources: new Map(),
  };
  const figure = buildFigure({ ...plan, parts, notes: [] }, assets, { ...options, fit: 'tailor' });
  const stored = [...storedMeshes(figure, assets).values()];
  return {
    layers: stored.map((mesh, at) => ({ ...mesh, name: meshes[at].name })),
    notes: figure.notes,
  };
}
