import { Pokes, type OnPoke } from '../../clipping/pokes.js';
import { SAMPLE_AREA, type Sampled } from '../../clipping/sampler.js';
import { ClosestPoint } from '../../geometry/closest-point.js';
import type { SignedDistance } from '../../geometry/signed-distance.js';
import { Vector } from '../../geometry/vector.js';
import { Visibility } from '../../geometry/visibility.js';
import type { Body } from '../layers/body.js';
import type { Collider } from '../layers/collider.js';
import type { Contact } from './contact.js';

/** Visible clipping: its area in square metres, and its greatest depth in metres. */
export interface Amount {
  readonly area: number;
  readonly depth: number;
}

/** About the area that one contact stands for, in square metres. */
const CONTACT_AREA = 5e-5;
/** How far round a contact to measure, in metres. */
const RADIUS = 0.02;
const MAX_SAMPLES = 1e4;
const VIEWS = 32;
const OPEN_VIEWS = 2;

const near = new ClosestPoint();
const point = new Vector();
const outward = new Vector();

/**
 * What shows of one layer through another in one pose, if only they and the body were there. Probes
 * are too sparse to give a small area, so the clipping measure is run round their contacts.
 */
export class PairClipping {
  private readonly visibility: Visibility;
  private readonly skin: SignedDistance;
  private readonly inner: Sampled;
  private readonly outer: Sampled;
  /** Seven numbers for each noted contact: its point, outward direction and penetration. */
  private readonly contacts: number[] = [];
  /** The inner layer's triangles round the visible contacts so far. */
  private readonly watched = new Set<number>();

  constructor(inner: Collider, outer: Collider, body: Body, pose: number) {
    const sampled = (layer: Collider): Sampled => ({
      bvh: layer.poses[pose].bvh,
      normals: layer.poses[pose].outward,
      isSkin: layer === body,
      caps: () => layer.ignored,
    });
    this.inner = sampled(inner);
    this.outer = sampled(outer);
    this.skin = body.fields[pose];
    const blockers = [...new Set([outer, inner, body])].map(({ poses }) => poses[pose].bvh);
    this.visibility = new Visibility(blockers, VIEWS);
  }

  isSeen(at: Vector, direction: Vector): boolean {
    return (
      this.visibility.isOpen(at, direction) || this.visibility.isSeen(at, direction, OPEN_VIEWS)
    );
  }

  /** Keeps a contact for `amount`. Most rounds never ask, so its visibility is tested only then. */
  note({ point: at, outward: direction, penetration }: Contact): void {
    this.contacts.push(at.x, at.y, at.z, direction.x, direction.y, direction.z, penetration);
  }

  /** Has the surface round a point measured from now on. */
  watch(at: Vector): void {
    near.point.copy(at);
    near.addAllWithin(this.inner.bvh, RADIUS, this.watched);
  }

  clearContacts(): void {
    this.contacts.length = 0;
  }

  /** Measured, unless `most` of the noted contacts are visible: then it is estimated from those. */
  amount(most: number): Amount {
    const { contacts } = this;
    const seen: Vector[] = [];
    let depth = 0;
    for (let at = 0; at < contacts.length; at += 7) {
      point.set(contacts[at], contacts[at + 1], contacts[at + 2]);
      outward.set(contacts[at + 3], contacts[at + 4], contacts[at + 5]);
      if (!this.isSeen(point, outward)) continue;
      depth = Math.max(depth, contacts[at + 6]);
      if (seen.push(new Vector().copy(point)) < most) continue;
      return { area: (CONTACT_AREA * most * contacts.length) / (at + 7), depth };
    }
    for (const at of seen) this.watch(at);
    return this.measure();
  }

  /** Measures the watched surface. */
  measure(onPoke?: OnPoke): Amount {
    const { inner, outer, skin, visibility, watched } = this;
    if (watched.size === 0) return { area: 0, depth: 0 };
    const scene = { skin, visibility, sampleArea: SAMPLE_AREA, maxSamples: MAX_SAMPLES, onPoke };
    const [tally] = new Pokes(inner, [outer], scene, Int32Array.from(watched).sort()).tallies;
    return { area: tally.visibleArea - tally.capArea, depth: tally.maxDepth };
  }
}
