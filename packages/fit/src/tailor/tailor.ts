import { scatter } from '../geometry/surface.js';
import { isDrawn, type FitLayer, type FitResult, type FittedChunk } from '../layers.js';
import type { FitNote } from '../notes.js';
import { FitCache } from '../outfit/cache.js';
import {
  fittedLayer,
  innermostFirst,
  layerMeshOf,
  movedChunks,
  shadingKey,
  usableChunks,
  type LayerMesh,
} from '../outfit/layer-mesh.js';
import type { Residual } from './contacts/visible-contacts.js';
import { Layering } from './layering.js';
import type { Cloth } from './layers/cloth.js';
import { bodyColliderOf, clothOf } from './layers/from-input.js';
import type { Lifted } from './lift.js';
import { buriedNote, clippingNotes, noBodyNote } from './notes.js';
import { settingsOf, unnoticedIn, type Settings } from './settings.js';

export interface TailorOptions extends Partial<Settings> {
  readonly cache?: FitCache;
}

/** A fit that leaves more than this share of the clipping is not worth its changes. */
const WORTHWHILE = 0.75;

/**
 * Fits any meshes, with or without garment support data. It looks for the smallest smooth offsets
 * of the rest positions that keep each layer a gap outside those under it, in the rest pose and in
 * each of the layers' `poses`. Inner layers give way first, and the body never moves. What it could
 * not mend comes back as `clipping-remains` notes. Throws a `RangeError` for an option out of range.
 */
export function fitTailor(layers: readonly FitLayer[], options: TailorOptions = {}): FitResult {
  const { cache = new FitCache() } = options;
  const settings = settingsOf(options);
  const notes: FitNote[] = [];
  const body = bodyColliderOf(layers, cache, notes);
  const meshes = layers
    .filter((layer) => !layer.body)
    .map((layer) => layerMeshOf(layer, usableChunks(layer, isDrawn, notes, cache), cache))
    .filter((mesh) => mesh.surface.triangles.length > 0)
    .sort(innermostFirst);
  if (!body) notes.push(...meshes.map(({ layer }) => noBodyNote(layer)));
  const garments = body
    ? meshes.map((mesh) => ({ ...mesh, cloth: clothOf(mesh, body, cache, notes) }))
    : [];

  const layering = new Layering(garments, settings, cache);
  const given = garments.map(({ cloth }) => cloth);
  let results = layering.liftAll(layering.squeezeAll());
  if (results.some(({ residuals }) => residuals.some(isNoticeable))) {
    // This also keeps a second fit from moving cloth again for what the first could not mend.
    const unfitted = layering.liftAll(given, 0);
    if (areaLeft(results) > WORTHWHILE * areaLeft(unfitted)) results = unfitted;
  }
  notes.push(...[...layering.buried].map((index) => buriedNote(garments[index].layer)));
  notes.push(...clippingNotes(garments, results));

  return {
    layers: layers.map((layer) => {
      const index = garments.findIndex((own) => own.layer === layer);
      if (index < 0) return fittedLayer({ layer, chunkIndexes: [] }, undefined, []);
      const { cloth } = results[index];
      return fittedLayer(
        garments[index],
        cloth === given[index] ? undefined : chunksOf(garments[index], cloth, cache),
        layering.around(index, given, 'over').map((at) => garments[at].layer.name),
      );
    }),
    notes,
    solved: [...layering.solved].map((index) => garments[index].layer.name),
  };
}

const isNoticeable = ({ area, pose }: Residual): boolean => area > unnoticedIn(pose);

const areaLeft = (results: readonly Lifted[]): number =>
  results.flatMap(({ residuals }) => residuals).reduce((sum, { area }) => sum + area, 0);

function chunksOf(mesh: LayerMesh, { positions }: Cloth, cache: FitCache): FittedChunk[] {
  return cache.get(['tailored', positions, ...shadingKey(mesh)], () => {
    const scattered = mesh.surface.vertexOf.map((welded) => scatter(positions, welded));
    return movedChunks(mesh, scattered, positions);
  });
}
