import { touches } from '../../geometry/adjacency.js';
import { Ray } from '../../geometry/ray.js';
import { ramp } from '../../geometry/ramp.js';
import { Vector } from '../../geometry/vector.js';
import { SLIDE, type Collider } from '../layers/collider.js';
import type { Probes } from '../layers/probes.js';
import { Constraint } from '../solver/constraints.js';

/** A point of the cloth that is too close to another layer, or on the wrong side of it. */
export class Contact extends Constraint {
  other!: Collider;
  /** The inner layer's point, and the direction out of the body there. */
  readonly point = new Vector();
  readonly outward = new Vector();
  /** How far that point is outside the outer layer, in metres. Negative within the gap. */
  penetration = 0.5;
  /** 0 to 1. Doubtful contacts fade out, so that a tiny change of input never switches one. */
  weight = 0.5;
  /** The cloth dips in edge first, as a turned hem does by design. */
  isHem = false;
}

/**
 * Searches hand over one reused contact at a time. It is no callback, because the engine compiles a
 * closure anew after each full garbage collection.
 */
export interface ContactSink {
  add(contact: Contact): void;
}

/** The share of the gap that already counts as clear, so that the rounds come to an end. */
export const CLEAR = 0.67;
/** The thickest that a garment is taken to be, from lining to shell, in metres. */
export const THICKNESS = 0.025;
/** A contact up to this deep is always safe to mend. */
export const SHALLOW = 0.012;
/** Cloth whose outward direction is at this cosine to a probe's is across a gap, on another limb. */
export const ACROSS_GAP = -0.4;
/** A surface that a ray meets at a lower cosine is a hem turned in toward the skin. */
const EDGE_ON = 0.3;
/** Weights fade over this range of a cosine. */
const FADE = 0.3;

const contact = new Contact();
const here = new Vector();
const there = new Vector();

/** The line out of the body through a probe. Contacts are found along it. */
export class ProbeRay extends Ray {
  private layer!: Collider;
  private pose = 0;
  private probe = 0;
  private probes!: Probes;
  private positions!: Float32Array;
  private outward!: Float32Array;

  /** Chooses the layer and the pose that `aim` takes probes from. */
  from(layer: Collider, pose: number): void {
    this.layer = layer;
    this.pose = pose;
    this.probes = layer.probes;
    this.positions = layer.poses[pose].bvh.positions;
    this.outward = layer.poses[pose].outward;
  }

  aim(probe: number): this {
    const { probes } = this;
    this.probe = probe;
    probes.vectorAt(probe, this.positions, this.origin);
    probes.vectorAt(probe, this.outward, this.direction);
    if (probes.shares[probe] > 0) this.direction.normalize();
    return this;
  }

  /**
   * How surely the last hit is on the part of `target` that lies with the probe, and not on a cap,
   * a turned hem or another limb. `opposed` is the cosine between their outward directions at
   * which that is ruled out.
   */
  weightOfHit(target: Collider, opposed: number): number {
    const { layer, pose, probe, triangle, u, v } = this;
    const { bvh, outward } = target.poses[pose];
    if (touches(bvh.triangles, triangle, target.ignored)) return 0;
    const agreement = there.blend(outward, bvh.triangles, triangle, u, v).dot(this.direction);
    const weight =
      ramp(agreement, opposed, opposed + FADE) * ramp(this.incidence(bvh), EDGE_ON / 2, EDGE_ON);
    if (pose === 0) return weight;
    layer.probes.vectorAt(probe, layer.poses[0].bvh.positions, here);
    there.blend(target.poses[0].bvh.positions, bvh.triangles, triangle, u, v);
    const slide = there.step(there, here, -1).length() - Math.abs(this.distance);
    return weight * ramp(slide, 1.25 * SLIDE, SLIDE);
  }

  /** A contact that moves the probe itself: out for `sign` 1, in for -1. */
  movingProbe(other: Collider, sign: 1 | -1, penetration: number, weight: number): Contact {
    const { ends, shares } = this.layer.probes;
    contact.corners[0] = ends[2 * this.probe];
    contact.corners[1] = contact.corners[2] = ends[2 * this.probe + 1];
    contact.u = shares[this.probe];
    contact.v = 0;
    this.describe(other, penetration, weight);
    contact.direction.scale(sign);
    if (sign > 0) contact.point.step(this.origin, this.direction, penetration);
    return contact;
  }

  /** A contact that moves the last hit, on these `triangles`, out over the probe. */
  movingHit(triangles: Uint32Array, weight: number): Contact {
    contact.atHit(triangles, this);
    this.describe(this.layer, -this.distance, weight);
    return contact;
  }

  private describe(other: Collider, penetration: number, weight: number): void {
    contact.other = other;
    contact.pose = this.pose;
    contact.id = this.probe;
    contact.penetration = penetration;
    contact.weight = weight;
    contact.isHem = false;
    contact.point.copy(this.origin);
    contact.outward.copy(this.direction);
    contact.direction.copy(this.direction);
  }
}
