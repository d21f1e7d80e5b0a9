import { FitCache } from './cache.js';
import { Ray } from './geometry/ray.js';
import { boundsMeet } from './geometry/spatial-order.js';
import { weld } from './geometry/surface.js';
import { TriangleTree } from './geometry/triangle-tree.js';
import { Vector } from './geometry/vector.js';
import { isDrawn, type FitLayer, type FitNote } from './layers.js';
import {
  bodyChunks,
  innermostFirst,
  liesOver,
  pieceOf,
  usableChunks,
  type Piece,
} from './piece.js';
import { Sightlines } from './sightlines.js';
import { COVER_REACH, skinOf, SUNKEN_REACH, TOUCHING, type Skin } from './skin.js';

/** Where one layer comes through another. Areas are in square metres, depths in metres. */
export interface ClippingPair {
  readonly inner: string;
  readonly outer: string;
  readonly visibleArea: number;
  /** Area that is just as wrong, but that other layers hide. */
  readonly hiddenArea: number;
  /** Of the visible area. */
  readonly maxDepth: number;
  readonly meanDepth: number;
}

export interface Clipping {
  readonly visibleArea: number;
  readonly hiddenArea: number;
  /** Largest visible area first. Area that comes through several layers counts for the outermost. */
  readonly pairs: readonly ClippingPair[];
  /** For a heat map: by layer, chunk and vertex, the depth of the visible poke there, or 0. */
  readonly depths: readonly (readonly Float32Array[])[];
  readonly notes: readonly FitNote[];
}

export interface ClippingOptions {
  /** The surface per sample, in square metres: 0.25 cm² unless given. Larger is quicker. */
  readonly sampleArea?: number;
}

const DEFAULT_SAMPLE_AREA = 25e-6;
/** Samples are spread thinner on a layer so large that it would need more than this. */
const MAX_SAMPLES = 1e6;
const VIEW_COUNT = 64;
/** A point is visible when this many views reach it. */
const OPEN_VIEWS = 3;
/** A wall met more glancingly than this is a hem turned in toward the skin. */
const EDGE_ON = 0.3;
/** Steps of the R2 sequence, which spreads points evenly at any count. */
const R2_FIRST = 0.7548776662;
const R2_SECOND = 0.569840291;

type Measured = Piece & { readonly tree: TriangleTree };
type Tally = { -readonly [Key in keyof ClippingPair]: ClippingPair[Key] };

interface Scene {
  readonly skin: Skin | undefined;
  readonly sightlines: Sightlines;
  readonly sampleArea: number;
}

const point = new Vector();
const out = new Vector();
const face = new Vector();
const ray = new Ray();

/**
 * Measures where lower layers show through higher ones, in whatever pose the positions are in.
 * A point pokes when a higher layer lies under it and not over it, on its line out of the body.
 */
export function measureClipping(
  layers: readonly FitLayer[],
  { sampleArea = DEFAULT_SAMPLE_AREA }: ClippingOptions = {},
): Clipping {
  const notes: FitNote[] = [];
  const cache = new FitCache();
  const pieces = layers.map((layer): Measured => {
    const piece = pieceOf(layer, usableChunks(layer, isDrawn, notes), cache);
    return { ...piece, tree: new TriangleTree(piece.surface.positions, piece.surface.triangles) };
  });
  const scene = {
    skin: skinOf(bodyChunks(layers, []), cache),
    sightlines: new Sightlines(pieces.map(opaqueTree), VIEW_COUNT),
    sampleArea: sampleArea > 0 ? sampleArea : DEFAULT_SAMPLE_AREA,
  };
  const pairs: Tally[] = [];
  const depths = pieces.map((inner) => {
    const outers = pieces
      .filter((outer) => liesOver(outer.layer, inner.layer))
      .filter((outer) => boundsMeet(outer.tree.bounds, inner.tree.bounds, SUNKEN_REACH))
      .sort((a, b) => innermostFirst(b, a));
    const tallies = outers.map((outer) => emptyTally(inner, outer));
    const surfaceDepths = measurePiece(inner, outers, tallies, scene);
    pairs.push(...tallies.filter((tally) => tally.visibleArea + tally.hiddenArea > 0));
    return inner.layer.chunks.map((chunk, index) => {
      const welded = inner.surface.vertexOf[inner.chunkIndexes.indexOf(index)];
      if (!welded) return new Float32Array(Math.floor(chunk.positions.length / 3));
      return Float32Array.from(welded, (vertex) => surfaceDepths[vertex]);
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

function emptyTally(inner: Piece, outer: Piece): Tally {
  const names = { inner: inner.layer.name, outer: outer.layer.name };
  return { ...names, visibleArea: 0, hiddenArea: 0, maxDepth: 0, meanDepth: 0 };
}

function opaqueTree(piece: Measured): TriangleTree {
  if (!piece.chunks.some((chunk) => chunk.seeThrough)) return piece.tree;
  const { positions, triangles } = weld(piece.chunks.filter((chunk) => !chunk.seeThrough));
  return new TriangleTree(positions, triangles);
}

/** Fills the tallies, and returns the visible depth at each vertex of the surface. */
function measurePiece(
  inner: Measured,
  outers: Measured[],
  tallies: Tally[],
  scene: Scene,
): Float32Array {
  const { positions, triangles } = inner.tree;
  const depths = new Float32Array(positions.length / 3);
  if (outers.length === 0) return depths;
  const areas = Float64Array.from(
    { length: triangles.length / 3 },
    (_, triangle) => face.face(positions, triangles, triangle).length() / 2,
  );
  const sampleArea = Math.max(scene.sampleArea, areas.reduce((a, b) => a + b, 0) / MAX_SAMPLES);
  const skin = inner.layer.body ? undefined : scene.skin;
  const guesses = new Int32Array(outers.length).fill(-1);
  let foot = -1;
  let serial = 0;
  for (let triangle = 0; triangle < areas.length; triangle++) {
    const count = Math.ceil(areas[triangle] / sampleArea);
    for (let sample = 0; sample < count; sample++, serial++) {
      const across = Math.sqrt((sample + ((serial * R2_SECOND) % 1)) / count);
      const u = across * ((serial * R2_FIRST) % 1);
      const v = across - u;
      point.blend(positions, triangles, triangle, u, v);
      if (skin) foot = skin.locate(point, foot);
      if (skin) out.set(skin.out.x, skin.out.y, skin.out.z);
      else out.face(positions, triangles, triangle).normalize();
      const outer = outermostBeneath(outers, guesses, skin?.height ?? 0, scene.skin);
      if (outer < 0) continue;
      const depth = Math.max(-ray.distance, TOUCHING);
      const seen = scene.sightlines.isSeen(point, out, OPEN_VIEWS);
      record(tallies[outer], seen, areas[triangle] / count, depth);
      const vertex = triangles[3 * triangle + (across < 0.5 ? 0 : u > v ? 1 : 2)];
      if (seen) depths[vertex] = Math.max(depths[vertex], depth);
    }
  }
  return depths;
}

/** The first of `outers` that the sample pokes through, with the hit left in `ray`; or -1. */
function outermostBeneath(
  outers: Measured[],
  guesses: Int32Array,
  height: number,
  skin?: Skin,
): number {
  ray.origin.set(point.x, point.y, point.z);
  ray.direction.set(out.x, out.y, out.z);
  const reach = skin ? Math.abs(height) + SUNKEN_REACH : COVER_REACH;
  for (let outer = 0; outer < outers.length; outer++) {
    const { tree } = outers[outer];
    if (ray.span(TOUCHING, COVER_REACH).any(tree, guesses[outer])) {
      guesses[outer] = ray.triangle;
      continue;
    }
    if (!ray.span(-reach, TOUCHING).last(tree) || ray.squareness(tree) < EDGE_ON) continue;
    if (!skin?.isPastMiddle(point, out, height, -ray.distance - height)) return outer;
  }
  return -1;
}

function record(tally: Tally, seen: boolean, area: number, depth: number): void {
  if (!seen) {
    tally.hiddenArea += area;
    return;
  }
  tally.visibleArea += area;
  tally.maxDepth = Math.max(tally.maxDepth, depth);
  tally.meanDepth += ((depth - tally.meanDepth) * area) / tally.visibleArea;
}
