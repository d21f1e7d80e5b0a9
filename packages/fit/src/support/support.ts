import { FitCache } from '../outfit/cache.js';
import { graphOf } from '../geometry/graph.js';
import { boundsMeet, boundsOf } from '../geometry/spatial-order.js';
import { gather } from '../geometry/surface.js';
import { Bvh } from '../geometry/bvh.js';
import { isDrawn, type FitLayer, type FitResult, type FittedChunk } from '../layers.js';
import type { FitNote } from '../notes.js';
import {
  fittedLayer,
  innermostFirst,
  liesOver,
  layerMeshOf,
  shadingKey,
  unchangedChunk,
  usableChunks,
  type LayerMesh,
} from '../outfit/layer-mesh.js';
import { authoredOf, dataNotes, flagsOf, type Authored } from './authored.js';
import { combined, findCoverage, MOST_COVERS, type Cover, type Coverage } from './coverage.js';
import type { Restraints } from './scales.js';
import { SkinLimit, skinStopOf, type SkinStop } from './skin-stop.js';
import { removeHidden } from './removal.js';
import { squeeze } from './squeeze.js';

export interface SupportOptions {
  readonly cache?: FitCache;
  /** Moves covered skin along its offsets too. By default it is left undrawn instead. */
  readonly shrinkBody?: boolean;
  /** False keeps every triangle, so that only the movement shows. */
  readonly removeHidden?: boolean;
}

/** Layers whose boxes are further apart than this, in metres, do not meet. */
const APART = 0.1;

/**
 * A model of the game's garment support: a covered vertex moves along its authored offset and no
 * further, so clipping that the offsets cannot reach stays. The game's own algorithm is not public.
 */
export function fitSupport(layers: readonly FitLayer[], options: SupportOptions = {}): FitResult {
  const { cache = new FitCache(), shrinkBody = false, removeHidden: removes = true } = options;
  const notes: FitNote[] = [];
  const solved: string[] = [];
  const meshes = layers.map((layer) =>
    layerMeshOf(layer, usableChunks(layer, isDrawn, notes, cache), cache),
  );
  const meet = (a: LayerMesh, b: LayerMesh, margin: number): boolean =>
    boundsMeet(boundsOfMesh(a, cache), boundsOfMesh(b, cache), margin);
  const fitted = new Map<LayerMesh, readonly FittedChunk[]>();
  const coveredBy = new Map<LayerMesh, string[]>();
  for (const inner of meshes.toSorted(innermostFirst).reverse()) {
    const nearby = meshes.filter(
      (outer) =>
        liesOver(outer.layer, inner.layer) &&
        outer.chunks.some((chunk) => !chunk.seeThrough) &&
        meet(outer, inner, APART),
    );
    if (nearby.length === 0) continue;
    const moves = shrinkBody || !inner.layer.body;
    const kind = inner.layer.body ? 'skin' : 'cloth';
    const authored = authoredFor(inner, cache);
    const over: { outer: LayerMesh; bvh: Bvh; coverage: Coverage }[] = [];
    const depths = new Uint8Array(authored?.present.length ?? 0);
    for (const outer of authored ? nearby.toSorted(innermostFirst) : []) {
      const cover = coverOf(outer, fitted.get(outer), cache);
      // Once some vertices may be buried, the result depends on the covers before this one.
      const before = over.length < MOST_COVERS ? [] : over.map(({ coverage }) => coverage);
      const coverage = cache.get(['coverage', authored, cover, kind, ...before], () =>
        findCoverage(inner.surface.positions, authored!, cover, kind, depths),
      );
      if (!coverage) continue;
      over.push({ outer, bvh: cover.bvh, coverage });
      for (let at = 0; at < depths.length; at++)
        if (coverage.clearances[at] < Infinity) depths[at]++;
    }
    // Without offsets there are no rays to cast, so overlapping boxes count as cover.
    const outers = authored
      ? nearby.filter((one) => over.some(({ outer }) => outer === one))
      : nearby.filter((outer) => meet(outer, inner, 0));
    coveredBy.set(
      inner,
      outers.map(({ layer }) => layer.name),
    );
    if (moves && outers.length > 0) notes.push(...dataNotesFor(inner, cache));
    if (!authored || over.length === 0) continue;
    const skins = meshes
      .filter((skin) => skin.layer.body && !inner.layer.body && meet(skin, inner, 0))
      .map((skin) => {
        const offsets = authoredFor(skin, cache);
        return cache.get(['stop', skin.surface, offsets], () => skinStopOf(skin.surface, offsets));
      });
    const coverages = over.map(({ coverage }) => coverage);
    const chunks = cache.get(
      ['support', moves, removes, ...coverages, ...skins, ...shadingKey(inner)],
      () => {
        solved.push(inner.layer.name);
        const coverage = combined(coverages);
        const moved = moves
          ? squeeze(inner, authored, coverage, restraintsOf(inner, authored, skins, cache))
          : inner.chunks.map(unchangedChunk);
        if (!removes) return moved;
        // Covered skin may be dropped as well, so only its shrunken shape is sure to block a view.
        const beneath = skins.map(({ shrunk, rest }) => shrunk ?? rest);
        const blockers = [...over.map(({ bvh }) => bvh), ...beneath];
        return removeHidden(inner, moved, authored, coverage, blockers);
      },
    );
    fitted.set(inner, chunks);
  }
  return {
    layers: meshes.map((mesh) => fittedLayer(mesh, fitted.get(mesh), coveredBy.get(mesh) ?? [])),
    notes,
    solved,
  };
}

function authoredFor(mesh: LayerMesh, cache: FitCache): Authored | undefined {
  const data = mesh.chunks.flatMap(({ garment }) => [garment?.offsets, garment?.weights]);
  return cache.get(['authored', mesh.surface, ...data], () => authoredOf(mesh));
}

function restraintsOf(
  { surface: { positions, triangles } }: LayerMesh,
  authored: Authored,
  skins: readonly SkinStop[],
  cache: FitCache,
): Restraints {
  return cache.get(['restraints', authored, ...skins], () => ({
    graph: graphOf(positions.length / 3, triangles, 3),
    skinLimit: new SkinLimit(positions, authored.offsets, skins),
  }));
}

function dataNotesFor(mesh: LayerMesh, cache: FitCache): FitNote[] {
  const data = mesh.chunks.map(({ garment }) => garment);
  const key = ['notes', mesh.layer.name, mesh.surface, ...mesh.chunkIndexes, ...data];
  return cache.get(key, () => dataNotes(mesh));
}

const boundsOfMesh = ({ surface }: LayerMesh, cache: FitCache): Float64Array =>
  cache.get(['bounds', surface], () => boundsOf(surface.positions));

/** A layer covers in its squeezed shape, including the triangles that were dropped from it. */
function coverOf(
  mesh: LayerMesh,
  fitted: readonly FittedChunk[] | undefined,
  cache: FitCache,
): Cover {
  const opaque = [...mesh.chunks.keys()].filter((index) => !mesh.chunks[index].seeThrough);
  const part = layerMeshOf(
    mesh.layer,
    opaque.map((index) => mesh.chunkIndexes[index]),
    cache,
  );
  const positions = opaque.map((index) => (fitted ?? mesh.chunks)[index].positions);
  const caps = part.chunks.map((chunk) => chunk.garment?.caps);
  const { surface } = part;
  const unmoved = cache.get(['bvh', surface], () => new Bvh(surface.positions, surface.triangles));
  return cache.get(['cover', surface, ...positions, ...caps], () => ({
    bvh: fitted ? new Bvh(gather(surface, positions), unmoved) : unmoved,
    caps: flagsOf(part, 'caps'),
  }));
}
