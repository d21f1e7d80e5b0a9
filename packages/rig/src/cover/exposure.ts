import type { Triangles } from '@v/fit';
import { bindToSurface, Bvh, bvhOf, joinChunks } from '@v/fit/internal';
import type { Draft } from '../figure/draft.js';
import { isClear } from '../layering/layer-roles.js';
import type { PoseSet } from '../pose/pose-set.js';
import { skinVertices } from '../pose/skin-chunk.js';
import type { Shape } from '../shaping/shapes.js';
import { placesOf, type PrivateSkin } from './private-skin.js';
import { listSeen } from './sightlines.js';
import { filterTriangles } from './solid-cloth.js';

type ChunkTest = (draft: Draft, chunk: number) => boolean;

const BIND_POSE = -1;
/** A crease shows at most this share of an area, and only within `reach` metres of the cover. */
const CREASE = { share: 0.1, reach: 0.012 };

export const hides = ({ materials }: Draft, chunk: number): boolean => {
  const material = materials[chunk];
  return material !== null && !isClear(material);
};
export const isDrawn = ({ materials }: Draft, chunk: number): boolean => materials[chunk] !== null;

export const chunksOf = (drafts: readonly Draft[], isWanted: ChunkTest): Shape['chunks'] =>
  drafts.flatMap((draft) => draft.shape.chunks.filter((_, at) => isWanted(draft, at)));

/** Some chunks of some parts, joined, in one of a set of poses. `vertices` flags those to skin. */
function posed(
  drafts: readonly Draft[],
  isWanted: ChunkTest,
  set: PoseSet,
  pose: number,
  vertices?: Uint8Array,
): Triangles {
  let first = 0;
  const chunks = drafts.flatMap((draft) => {
    const matrices = set.skinMatrices(draft.binding)[pose];
    return draft.shape.chunks.flatMap((chunk, at) => {
      if (!isWanted(draft, at)) return [];
      const own = vertices?.subarray(first, (first += chunk.positions.length / 3));
      const skin = draft.prepared.skins[at];
      return matrices ? { ...chunk, ...skinVertices({ ...chunk, skin }, matrices, own) } : chunk;
    });
  });
  return joinChunks(chunks);
}

/** The points of a private area that can be seen, and the first clip that shows one. */
export interface Exposure {
  readonly area: PrivateSkin['areas'][number];
  readonly seen: Set<number>;
  clip?: string;
}

/** What can be seen past the covers, in the bind pose or in any of the set. */
export function findExposures(
  skins: readonly Draft[],
  covers: readonly Draft[],
  { areas, vertices }: PrivateSkin,
  set: PoseSet,
): Exposure[] {
  const atRest = bvhOf(chunksOf(covers, hides));
  const exposures = areas.map((area): Exposure => ({ area, seen: new Set() }));
  for (const pose of [BIND_POSE, ...set.poses.keys()]) {
    const skin = posed(skins, isDrawn, set, pose, vertices);
    const cover = new Bvh(posed(covers, hides, set, pose).positions, atRest);
    // The whole body is needed only for a ray that gets past the cover, and mostly none does.
    let body: Bvh | undefined;
    const wholeBody = (): Bvh => (body ??= bvhOf([posed(skins, isDrawn, set, pose)]));
    for (const exposure of exposures) {
      if (exposure.seen.size === 0) exposure.clip = set.poses[pose]?.clip;
      for (const point of listSeen(exposure.area.points, skin, cover, wholeBody))
        exposure.seen.add(point);
    }
  }
  return exposures.filter(({ seen }) => seen.size > 0);
}

/** Whether only a little skin shows, and all of it where the cover is: through a crease. */
export function isCrease(
  { area: { points }, seen }: Exposure,
  skin: Triangles,
  cover: Bvh,
): boolean {
  const { distances } = bindToSurface(placesOf(points, skin.positions), cover, CREASE.reach);
  return (
    seen.size <= CREASE.share * distances.length &&
    [...seen].every((point) => distances[point] < Infinity)
  );
}

/** Each skin's shape without the triangles that were seen. */
export function withoutSeen(
  skins: readonly Draft[],
  exposures: readonly Exposure[],
  key: string,
): Shape[] {
  const hidden = new Set(
    exposures.flatMap(({ area, seen }) =>
      [...seen].map((point) => area.points.corners.subarray(3 * point, 3 * point + 3).join()),
    ),
  );
  let next = 0;
  return skins.map((skin) => ({
    key: `${skin.shape.key} trimmed(${key})`,
    chunks: skin.shape.chunks.map((chunk, at) => {
      if (!isDrawn(skin, at)) return chunk;
      const first = next;
      next += chunk.positions.length / 3;
      const indices = filterTriangles(
        chunk.indices,
        (a, b, c) => !hidden.has(`${first + a},${first + b},${first + c}`),
      );
      return { ...chunk, indices };
    }),
  }));
}
