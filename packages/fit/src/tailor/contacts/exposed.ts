import { TOUCHING } from '../../geometry/signed-distance.js';
import { COVER_REACH } from '../../outfit/body.js';
import { ProbeRay } from './contact.js';
import type { Collider } from '../layers/collider.js';

/**
 * The probes of a layer that nothing covers yet in one pose. A garment is tested against these
 * alone, so the work per garment does not grow with the number of layers under it.
 */
export interface Exposed {
  readonly layer: Collider;
  readonly pose: number;
  readonly probes: Int32Array;
}

const ray = new ProbeRay();

/** By pose, the probes of a layer that are outside the body and under none of its `peers`. */
export const exposedOf = (layer: Collider, peers: readonly Collider[]): Exposed[] =>
  layer.poses.map((_, pose) => ({ layer, pose, probes: exposedIn(pose, layer, peers) }));

function exposedIn(pose: number, layer: Collider, peers: readonly Collider[]): Int32Array {
  const { probes, ignored } = layer;
  const { distances } = layer.poses[pose];
  const place = peers.indexOf(layer);
  const listed = new Int32Array(probes.count);
  const guesses = new Int32Array(peers.length).fill(-1);
  ray.from(layer, pose);
  let count = 0;
  for (let probe = 0, last = 0; probe < probes.count; probe++) {
    if (probes.touches(probe, ignored) || probes.valueAt(probe, distances) < 0) continue;
    let isCovered = false;
    if (peers.length > 1) ray.aim(probe);
    for (let tried = 0; tried < peers.length && !isCovered; tried++) {
      if (last !== place && pose < peers[last].poses.length) {
        // Of two that coincide, the later covers the earlier.
        ray.span(last > place ? -TOUCHING : TOUCHING, COVER_REACH);
        isCovered = ray.any(peers[last].poses[pose].bvh, guesses[last]);
        guesses[last] = ray.nearby;
      }
      if (!isCovered) last = (last + 1) % peers.length;
    }
    if (!isCovered) listed[count++] = probe;
  }
  return listed.subarray(0, count);
}

/** The probes that are in both sorted lists. */
export function inBoth(a: Int32Array, b: Int32Array): Int32Array {
  const both = new Int32Array(Math.min(a.length, b.length));
  let count = 0;
  for (let i = 0, k = 0; i < a.length && k < b.length;) {
    const difference = a[i] - b[k];
    if (difference === 0) both[count++] = a[i];
    if (difference <= 0) i++;
    if (difference >= 0) k++;
  }
  return both.subarray(0, count);
}
