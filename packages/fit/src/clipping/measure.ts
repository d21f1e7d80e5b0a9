import { FitCache } from '../outfit/cache.js';
import { vertexNormals } from '../geometry/normals.js';
import { boundsMeet } from '../geometry/spatial-order.js';
import { weld } from '../geometry/surface.js';
import { Bvh } from '../geometry/bvh.js';
import { isDrawn, type FitLayer } from '../layers.js';
import type { FitNote } from '../notes.js';
import {
  innermostFirst,
  liesOver,
  layerMeshOf,
  usableChunks,
  type LayerMesh,
} from '../outfit/layer-mesh.js';
import { Visibility } from '../geometry/visibility.js';
import { type SignedDistance } from '../geometry/signed-distance.js';
import { findCaps } from '../outfit/caps.js';
import { drapeOf, type Drape } from '../outfit/drape.js';
import { bodyChunks, bodyDistanceOf, SUNKEN_REACH } from '../outfit/body.js';
import { Pokes } from './pokes.js';
import { SAMPLE_AREA, type Sampled } from './sampler.js';

/** Where one layer comes through another. Areas are in square metres, depths in metres. */
export interface ClippingPair {
  readonly inner: string;
  readonly outer: string;
  readonly visibleArea: number;
  /**
   * The part of `visibleArea` that is at a cap: a wall that closes a neck, cuff or waist straight
   * through the body, by design.
   */
  readonly capArea: number;
  /** Area that is just as wrong, but that other layers hide. */
  readonly hiddenArea: number;
  /** Of the visible area, caps aside. */
  readonly maxDepth: number;
  readonly meanDepth: number;
}

export interface Clipping {
  readonly visibleArea: number;
  readonly hiddenArea: number;
  /** Largest visible area first. Area that comes through several layers counts for the outermost. */
  readonly pairs: readonly ClippingPair[];
  /** For a heat map: by layer, chunk and vertex, the depth of the visible poke there, caps aside. */
  readonly depths: readonly (readonly Float32Array[])[];
  readonly notes: readonly FitNote[];
}

export interface ClippingOptions {
  /** The surface per sample, in square metres: 0.25 cm² unless given. Larger is quicker. */
  readonly sampleArea?: number;
}

const VIEW_COUNT = 64;
const MAX_SAMPLES = 1e6;

type Measured = LayerMesh & Sampled;

/**
 * Measures where lower layers show through higher ones, in whatever pose the positions are in.
 * A point pokes when a higher layer lies under it and not over it, on its line out of the body.
 * Skin that a fit has removed should come as a masked chunk, since the lines start from it.
 */
export function measureClipping(
  layers: readonly FitLayer[],
  { sampleArea = SAMPLE_AREA }: ClippingOptions = {},
): Clipping {
  const notes: FitNote[] = [];
  const cache = new FitCache();
  const skin = bodyDistanceOf(bodyChunks(layers, [], cache), cache);
  const meshes = layers.map((layer) =>
    measured(layerMeshOf(layer, usableChunks(layer, isDrawn, notes, cache), cache), skin),
  );
  const scene = {
    skin,
    visibility: new Visibility(meshes.map(opaqueBvh), VIEW_COUNT),
    sampleArea: sampleArea > 0 ? sampleArea : SAMPLE_AREA,
    maxSamples: MAX_SAMPLES,
  };
  const pairs: ClippingPair[] = [];
  const depths = meshes.map((inner) => {
    const outers = meshes
      .filter((outer) => liesOver(outer.layer, inner.layer))
      .filter((outer) => boundsMeet(outer.bvh.bounds, inner.bvh.bounds, SUNKEN_REACH))
      .sort((a, b) => innermostFirst(b, a));
    const pokes = new Pokes(inner, outers, scene);
    pokes.tallies.forEach((tally, index) => {
      const names = { inner: inner.layer.name, outer: outers[index].layer.name };
      if (tally.visibleArea + tally.hiddenArea > 0) pairs.push({ ...names, ...tally });
    });
    return inner.layer.chunks.map(({ positions }, index) => {
      const welded = inner.surface.vertexOf[inner.chunkIndexes.indexOf(index)];
      const chunkDepths = new Float32Array(Math.floor(positions.length / 3));
      return welded ? chunkDepths.map((_, vertex) => pokes.depths[welded[vertex]]) : chunkDepths;
    });
  });
  return {
    visibleArea: pairs.reduce((sum, pair) => sum + pair.visibleArea, 0),
    hiddenArea: pairs.reduce((sum, pair) => sum + pair.hiddenArea, 0),
    pairs: pairs.sort((a, b) => b.visibleArea - a.visibleArea),
    depths,
    notes,
  };
}

function measured(mesh: LayerMesh, skin: SignedDistance | undefined): Measured {
  const { surface, layer } = mesh;
  // A body that is drawn whole is the skin, which has been indexed already.
  const known = surface === skin?.surface ? skin : undefined;
  const bvh = known?.bvh ?? new Bvh(surface.positions, surface.triangles);
  let drape: Drape | undefined;
  const capsOf = (): Uint8Array =>
    skin && !layer.body
      ? findCaps(surface, (drape = drapeOf(bvh, skin)), skin)
      : new Uint8Array(surface.positions.length / 3);
  let caps: Uint8Array | undefined;
  return {
    ...mesh,
    bvh,
    normals: known?.normals ?? vertexNormals(surface.positions, surface.triangles),
    isSkin: layer.body,
    caps: () => (caps ??= capsOf()),
    skinTriangles: () => drape?.skinTriangles,
  };
}

function opaqueBvh(mesh: Measured): Bvh {
  if (!mesh.chunks.some((chunk) => chunk.seeThrough)) return mesh.bvh;
  const { positions, triangles } = weld(mesh.chunks.filter((chunk) => !chunk.seeThrough));
  return new Bvh(positions, triangles);
}
