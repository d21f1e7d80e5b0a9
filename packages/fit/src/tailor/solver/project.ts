import { sequence, sortByDigit } from '../../geometry/spatial-order.js';
import { Vector } from '../../geometry/vector.js';
import type { Constraints } from './constraints.js';
import type { Kernel } from './kernel.js';

/** A constraint within this of its goal, in metres, is met. */
const TOLERANCE = 1e-4;
/** A wide kernel's tolerance is greater, by this share of its slack. */
const SLACK_TOLERANCE = 0.05;
/** A kernel's slack, the depth that it leaves to the next, is this share of the next one's radius. */
const SLOPE = 0.12;
/** One constraint pushes by at most this share of the radius: two opposed ones would never stop. */
export const MAX_PUSH = 0.3;
const SHUFFLE_BITS = 10;
const SWEEPS = 4;
/** The first sweep goes only this share of the way, so that neighbours share the work. */
const FIRST_SWEEP = 0.7;

const direction = new Vector();

/**
 * Adds to `offsets` the smallest smooth field that meets the constraints, by Hildreth's method:
 * each constraint in turn pushes just hard enough, and takes back what it no longer needs to.
 * The `kernels` go from wide to narrow, so a deep contact moves a broad area and a shallow one a small one.
 * A pose's constraints use only the widest: a local bump would show in every other pose.
 */
export function project(
  constraints: Constraints,
  kernels: readonly Kernel[],
  offsets: Float32Array,
): void {
  const order = scrambled(constraints);
  const own = new Int32Array(order.length);
  const { posed, depths } = constraints;
  for (const [level, kernel] of kernels.entries()) {
    const slack = (kernels[level + 1]?.radius ?? 0) * SLOPE;
    let count = 0;
    for (let i = 0; i < order.length; i++) {
      const at = (own[count] = order[i]);
      count += +(posed[at] ? level === 0 : depths[at] > slack);
    }
    sweep(constraints, own.subarray(0, count), kernel, slack, offsets);
  }
}

/** A fixed shuffle. In the mesh's own order, neighbouring pushes would add up to a ramp. */
function scrambled({ ids, count }: Constraints): Int32Array {
  const keys = new Int32Array(count);
  for (let i = 0; i < count; i++) keys[i] = Math.imul(ids[i], 0x9e3779b1) >>> (32 - SHUFFLE_BITS);
  const order = new Int32Array(count);
  sortByDigit(keys, sequence(count), new Int32Array(count), order, 0, SHUFFLE_BITS);
  return order;
}

function sweep(
  { corners, weights, directions, depths, posed }: Constraints,
  order: Int32Array,
  kernel: Kernel,
  restSlack: number,
  offsets: Float32Array,
): void {
  const pushes = new Float32Array(order.length);
  const responses = new Float32Array(order.length);
  const maxPush = MAX_PUSH * kernel.radius;
  for (let pass = 0, busy = true; pass < SWEEPS && busy; pass++) {
    busy = false;
    for (let i = 0; i < order.length; i++) {
      const at = 3 * order[i];
      const slack = posed[order[i]] ? 0 : restSlack;
      const tolerance = TOLERANCE + slack * SLACK_TOLERANCE;
      direction.load(directions, order[i]);
      let residual = depths[order[i]] - slack - weights[at] * direction.dotAt(offsets, corners[at]);
      if (weights[at] < 1) {
        residual -= weights[at + 1] * direction.dotAt(offsets, corners[at + 1]);
        residual -= weights[at + 2] * direction.dotAt(offsets, corners[at + 2]);
      }
      if (residual < tolerance && (pushes[i] === 0 || residual > -tolerance)) continue;
      // The step fades in above the tolerance, so that rounding cannot switch it.
      const share =
        Math.min(1, Math.abs(residual) / tolerance - 1) * (pass === 0 ? FIRST_SWEEP : 1);
      if (responses[i] === 0) responses[i] = kernel.response(corners, weights, at);
      const wanted = pushes[i] + (share * residual) / responses[i];
      const step = Math.min(maxPush, Math.max(0, wanted)) - pushes[i];
      if (step === 0) continue;
      pushes[i] += step;
      busy = true;
      for (let k = at; k < at + 3; k++) {
        if (weights[k] > 0) kernel.spread(corners[k], direction, step * weights[k], offsets);
      }
    }
  }
}
