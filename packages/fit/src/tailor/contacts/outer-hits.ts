import { COVER_REACH } from '../../outfit/body.js';
import type { Cloth } from '../layers/cloth.js';
import type { Collider } from '../layers/collider.js';
import { ACROSS_GAP, CLEAR, ProbeRay, THICKNESS, type ContactSink } from './contact.js';

const ray = new ProbeRay();

/** Finds where a cloth comes through an `outer` layer, among its probes that have `room` to give way. */
export function findOuterHits(
  cloth: Cloth,
  pose: number,
  outer: Collider,
  room: Float32Array,
  gap: number,
  sink: ContactSink,
): void {
  const { probes, ignored, moved } = cloth;
  const { distances, skinTriangles } = cloth.poses[pose];
  const { bvh } = outer.poses[pose];
  const clear = CLEAR * gap;
  ray.from(cloth, pose);
  for (let probe = 0, guess = -1; probe < probes.count; probe++) {
    if (!probes.touches(probe, moved) || probes.touches(probe, ignored)) continue;
    if (probes.valueAt(probe, room) <= 0) continue;
    ray.aim(probe);
    if (guess >= 0 && ray.span(clear, COVER_REACH).hits(bvh, guess)) continue;
    const isOnSkin = skinTriangles[probes.ends[2 * probe]] >= 0;
    const reach = probes.valueAt(probe, distances) + (isOnSkin ? THICKNESS : 0);
    const isHit = ray.span(-reach, COVER_REACH).last(bvh, clear, guess);
    guess = ray.nearby;
    if (!isHit || ray.distance >= clear) continue;
    const weight = ray.weightOfHit(outer, ACROSS_GAP);
    if (weight > 0) sink.add(ray.movingProbe(outer, -1, -ray.distance, weight));
  }
}
