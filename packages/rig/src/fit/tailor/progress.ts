import { SHALLOW, GROW } from './tuning.js';

/**
 * Remembers how deep each probe was at fault. Lifting a wall that dives into the body only slides
 * it along to the next probe, for ever; so a deep fault that is new, or that grows, is left alone.
 */
export class Progress {
  private readonly depths: Float32Array;

  constructor(probeCount: number) {
    this.depths = new Float32Array(probeCount).fill(Infinity);
  }

  wasAtFault(probe: number): boolean {
    return this.depths[probe] > 0;
  }

  /** Records a depth, 0 for none, and tells whether it is worth acting on. */
  accepts(probe: number, depth: number): boolean {
    if (depth > SHALLOW && depth > this.depths[probe] + GROW) return false;
    this.depths[probe] = depth;
    return depth > 0;
  }
}
