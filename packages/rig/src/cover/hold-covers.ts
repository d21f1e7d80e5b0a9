import type { Gender, Note } from '@v/body-plan';
import { bvhOf, joinChunks } from '@v/fit/internal';
import { contentKey } from '../content-key.js';
import type { FigureAssets } from '../figure/assets.js';
import type { Draft } from '../figure/draft.js';
import type { PoseSet } from '../pose/pose-set.js';
import type { Recent } from '../recent.js';
import type { Shape } from '../shaping/shapes.js';
import type { Skeleton } from '../skeleton/skeleton.js';
import { chunksOf, findExposures, hides, isCrease, isDrawn, withoutSeen } from './exposure.js';
import { liftCover, type LiftedCover } from './lift-cover.js';
import { findPrivateSkin } from './private-skin.js';
import { standsThrough } from './sightlines.js';
import { solidCloth } from './solid-cloth.js';

export interface CoverVerdict {
  /** Each cover over this body. Empty if none was lifted. */
  readonly lifted: readonly LiftedCover[];
  /** Each skin without the few triangles that showed through a crease of the lifted covers. */
  readonly trimmed?: readonly Shape[];
  /** What can still be seen, in words. */
  readonly exposed?: string;
}

interface Wearer {
  readonly gender: Gender;
  readonly skeleton: Skeleton;
  readonly poses: () => PoseSet;
  readonly resources: FigureAssets['resources'];
}

function judge(
  skins: readonly Draft[],
  covers: readonly Draft[],
  wearer: Wearer,
  key: string,
): CoverVerdict {
  const poses = wearer.poses();
  const chunks = chunksOf(skins, isDrawn);
  const drawn = joinChunks(chunks);
  const whole = joinChunks(chunksOf(skins, () => true));
  const privateSkin = findPrivateSkin(whole, drawn, wearer.skeleton, wearer.gender);
  const solid = (cover: Draft): Draft => solidCloth(cover, wearer.resources);
  const isBuried = standsThrough(chunks, chunksOf(covers, isDrawn));
  if (!isBuried && findExposures(skins, covers.map(solid), privateSkin, poses).length === 0)
    return { lifted: [] };

  const lifted = covers.map((cover) => liftCover(cover, skins, key));
  const liftedCovers = covers.map((cover, at) => solid({ ...cover, ...lifted[at] }));
  const exposures = findExposures(skins, liftedCovers, privateSkin, poses);
  if (exposures.length === 0) return { lifted };
  const cover = bvhOf(chunksOf(liftedCovers, hides));
  const faults = exposures.filter((exposure) => !isCrease(exposure, drawn, cover));
  if (faults.length === 0) return { lifted, trimmed: withoutSeen(skins, exposures, key) };
  const places = faults.map(({ area, clip }) => (clip ? `${area.name} in ${clip}` : area.name));
  // A cover that is too small gains nothing from a lift.
  return { lifted: isBuried ? lifted : [], exposed: [...new Set(places)].join(' and ') };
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
      draft.planned.censor === 'cover' && draft.assets.key,
      contentKey(draft.binding.inverseBindMatrices),
      draft.materials.map((_, at) => Number(isDrawn(draft, at)) + Number(hides(draft, at))),
    ]),
  ]);
  const { lifted, trimmed, exposed } = verdicts.get(key, () => judge(skins, covers, wearer, key));
  trimmed?.forEach((shape, at) => (skins[at].shape = shape));
  lifted.forEach(({ distance, ...changes }, at) => {
    const { id: part, component } = covers[at].planned;
    Object.assign(covers[at], changes);
    const message = `The body stands through the cover ${component}, which is lifted over it by up to ${Math.ceil(distance * 1000)} mm.`;
    notes.push({ code: 'cover-lifted', part, distance, message });
  });
  return exposed && `the cover does not hide ${exposed}`;
}
