import type { Region } from '../geometry/region.js';
import { SHALLOW } from './tuning.js';

/** A fault that deepens by no more than this, in metres, is not growing. */
const GROW = 0.001;

/** What one round of lifting looks at. */
export interface Round {
  /** Vertices only. That is cheap, and what it sets right spares most of the other probes. */
  readonly coarse: boolean;
  /** Hems and inner walls are lifted too, where they have only a little way to go. */
  readonly linings: boolean;

  /** How far under the skin the cloth reaches. */
  readonly sunken: number;
  /** Where the cloth last moved, unless everything is to be tested. */
  readonly stirred: Region | undefined;
}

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
