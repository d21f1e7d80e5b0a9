import type { Gender, Note } from '@v/body-plan';
import { fitTailor, type Triangles } from '@v/fit';
import { Bvh, bvhOf, joinChunks } from '@v/fit/internal';
import { contentKey } from '../content-key.js';
import type { Draft } from '../figure/draft.js';
import { posesTruly, toLayer, withFit } from '../layering/fit-parts.js';
import { isClear } from '../layering/layer-roles.js';
import type { PoseSet } from '../pose/pose-set.js';
import { skinVertices } from '../pose/skin-chunk.js';
import type { Recent } from '../recent.js';
import type { Shape } from '../shaping/shapes.js';
import type { Skeleton } from '../skeleton/skeleton.js';
import { findPrivateSkin, type PrivateSkin, type SurfacePoints } from './private-skin.js';
import { canBeSeen, standsThrough } from './sightlines.js';

export interface CoverVerdict {
  /** Each cover's shape over this body, with its longest move in metres. Empty if none was lifted. */
  readonly lifted: readonly { readonly shape: Shape; readonly distance: number }[];
  /** What can still be seen, in words. */
  readonly exposed?: string;
}

interface Wearer {
  readonly gender: Gender;
  readonly skeleton: Skeleton;
  readonly poses: () => PoseSet;
}

type ChunkTest = (draft: Draft, chunk: number) => boolean;

const BIND_POSE = -1;

const hides = ({ materials }: Draft, chunk: number): boolean => {
  const material = materials[chunk];
  return material !== null && !isClear(material);
};
const isDrawn = ({ materials }: Draft, chunk: number): boolean => materials[chunk] !== null;

const chunksOf = (drafts: readonly Draft[], isWanted: ChunkTest): Shape['chunks'] =>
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

/** What can be seen past the covers, in the bind pose or in any of the set. */
function findExposure(
  skins: readonly Draft[],
  covers: readonly Draft[],
  { groin, chest, vertices }: PrivateSkin,
  set: PoseSet,
): string | undefined {
  const atRest = bvhOf(chunksOf(covers, hides));
  for (const pose of [BIND_POSE, ...set.poses.keys()]) {
    const skin = posed(skins, isDrawn, set, pose, vertices);
    const cover = new Bvh(posed(covers, hides, set, pose).positions, atRest);
    // The whole body is needed only for a ray that gets past the cover, and mostly none does.
    let body: Bvh | undefined;
    const isSeen = (points: SurfacePoints): boolean =>
      canBeSeen(points, skin, cover, () => (body ??= bvhOf([posed(skins, isDrawn, set, pose)])));
    const seen = [isSeen(groin) ? 'the groin' : [], chest.some(isSeen) ? 'the chest' : []].flat();
    const where = pose === BIND_POSE ? '' : ` in ${set.poses[pose].clip}`;
    if (seen.length > 0) return seen.join(' and ') + where;
  }
  return undefined;
}

function judge(
  skins: readonly Draft[],
  covers: readonly Draft[],
  wearer: Wearer,
  key: string,
): CoverVerdict {
  const poses = wearer.poses();
  const drawn = chunksOf(skins, isDrawn);
  const whole = joinChunks(chunksOf(skins, () => true));
  const privateSkin = findPrivateSkin(whole, joinChunks(drawn), wearer.skeleton, wearer.gender);
  const isBuried = standsThrough(drawn, chunksOf(covers, isDrawn));
  if (!isBuried && !findExposure(skins, covers, privateSkin, poses)) return { lifted: [] };

  const fitted = posesTruly([...skins, ...covers]) ? poses : undefined;
  const { layers } = fitTailor([
    ...covers.map((cover) => toLayer(cover, 1, fitted)),
    ...skins.map((skin) => ({ ...toLayer(skin, 0, fitted), body: true })),
  ]);
  const lifted = covers.map(({ shape }, at) => ({
    shape: { key: `${shape.key} lifted(${key})`, chunks: withFit(shape, layers[at]) },
    distance: layers[at].maxMove,
  }));
  const liftedCovers = covers.map((cover, at) => ({ ...cover, shape: lifted[at].shape }));
  const exposed = findExposure(skins, liftedCovers, privateSkin, poses);
  // A cover that is too small gains nothing from a lift.
  return { lifted: exposed && !isBuried ? [] : lifted, exposed };
}

/**
 * Lifts the covers over a body that stands through them. If the groin or a feminine chest can
 * be seen even so, it returns why the covered skin must not be drawn. Clothes do not count, since
 * they can be lost too.
 */
export function holdCovers(
  drafts: readonly Draft[],
  wearer: Wearer,
  verdicts: Recent<CoverVerdict>,
  notes: Note[],
): string | undefined {
  const skins = drafts.filter(({ planned }) => planned.censor === 'covered');
  const covers = drafts.filter(({ planned }) => planned.censor === 'cover');
  if (skins.length === 0 || covers.length === 0) return undefined;
  const key = JSON.stringify([
    wearer.gender,
    wearer.poses().key,
    ...[...skins, ...covers].map((draft) => [
      draft.shape.key,
      contentKey(draft.binding.inverseBindMatrices),
      draft.materials.map((_, at) => Number(isDrawn(draft, at)) + Number(hides(draft, at))),
    ]),
  ]);
  const { lifted, exposed } = verdicts.get(key, () => judge(skins, covers, wearer, key));
  lifted.forEach(({ shape, distance }, at) => {
    const { id: part, component } = covers[at].planned;
    covers[at].shape = shape;
    if (distance === 0) return;
    const message = `The body stands through the cover ${component}, which is lifted over it by up to ${Math.ceil(distance * 1000)} mm.`;
    notes.push({ code: 'cover-lifted', part, distance, message });
  });
  return exposed && `the cover does not hide ${exposed}`;
}
