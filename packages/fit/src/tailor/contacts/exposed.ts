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
export function exposedOf(layer: Collider, peers: readonly Collider[]): Exposed[] {
  const { probes, ignored } = layer;
  const place = peers.indexOf(layer);
  return layer.poses.map(({ distances }, pose) => {
    const listed = new Int32Array(probes.count);
    const guesses = new Int32Array(peers.length).fill(-1);
    ray.from(layer, pose);
    let count = 0;
    let last = 0;
    const isCovered = (probe: number): boolean => {
      ray.aim(probe);
      for (let tried = 0; tried < peers.length; tried++, last = (last + 1) % peers.length) {
        if (last === place || pose >= peers[last].poses.length) continue;
        // Of two that coincide, the later covers the earlier.
        ray.span(last > place ? -TOUCHING : TOUCHING, COVER_REACH);
        const isHit = ray.any(peers[last].poses[pose].bvh, guesses[last]);
        guesses[last] = ray.nearby;
        if (isHit) return true;
      }
      return false;
    };
    for (let probe = 0; probe < probes.count; probe++) {
      if (probes.touches(probe, ignored) || probes.valueAt(probe, distances) < 0) continue;
      if (peers.length < 2 || !isCovered(probe)) listed[count++] = probe;
    }
    return { layer, pose, probes: listed.subarray(0, count) };
  });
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
