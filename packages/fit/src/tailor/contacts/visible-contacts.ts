import { ramp } from '../../geometry/ramp.js';
import { Ray } from '../../geometry/ray.js';
import { TOUCHING } from '../../geometry/signed-distance.js';
import type { Cloth } from '../layers/cloth.js';
import type { Collider } from '../layers/collider.js';
import { unnoticedIn } from '../settings.js';
import { Contact, SHALLOW } from './contact.js';
import { PairClipping, type Amount } from './pair-clipping.js';

/** The visible clipping between a cloth and another layer in one pose. */
export interface Residual extends Amount {
  readonly other: Collider;
  readonly pose: number;
}

interface Pair {
  readonly other: Collider;
  readonly pose: number;
  readonly clipping: PairClipping;
}

/** This many visible contacts are noticeable, with no need to measure. */
const PLAINLY_VISIBLE = 32;
/** With this many, a residual is estimated rather than measured. */
const TOO_MANY_TO_MEASURE = 200;

/** Posed clipping is let be once it is down to between these areas, in square metres. */
const NEGLIGIBLE = [0.3e-4, 0.8e-4] as const;

const ray = new Ray();

/** Tells which of a cloth's contacts can be seen, and how much clipping they come to. */
export class VisibleContacts {
  private readonly pairs: Pair[] = [];

  /** `role` is the cloth's side of each contact. */
  constructor(
    private readonly cloth: Cloth,
    private readonly role: 'inner' | 'outer',
  ) {}

  /** Forgets the last round's contacts. */
  restart(): void {
    for (const { clipping } of this.pairs) clipping.clearContacts();
  }

  /** Counts a contact toward the residuals. */
  note(contact: Contact): void {
    if (contact.penetration > -TOUCHING && !contact.isHem) this.clippingOf(contact).note(contact);
  }

  /**
   * The contact's weight. A hidden one loses it if it is deep, like a lining inside the body, or in
   * a pose, where joints press layers through each other. Mending those would only bloat the cloth.
   */
  weigh(contact: Contact): number {
    const { corners, pose, point, outward, penetration, weight } = contact;
    const { distances } = this.cloth.poses[0];
    // A long face with one corner deep in the body would be levered out by its other corners.
    const sunken = -Math.min(distances[corners[0]], distances[corners[1]], distances[corners[2]]);
    const ifHidden = pose > 0 ? 0 : ramp(Math.max(penetration, sunken), 2 * SHALLOW, SHALLOW);
    if (ifHidden === 1) return weight;
    return this.clippingOf(contact).isSeen(point, outward) ? weight : weight * ifHidden;
  }

  /** Has `findPosed` look round a contact, if it can be seen. */
  watch(contact: Contact): void {
    const { point, outward, penetration } = contact;
    const clipping = this.clippingOf(contact);
    if (penetration > 0 && clipping.isSeen(point, outward)) clipping.watch(point);
  }

  /**
   * Samples the posed clipping densely, since a limb that presses on a hem comes through in slivers
   * between the probes. Where next to nothing shows, it gives no contacts.
   */
  findPosed(onContact: (contact: Contact) => void): void {
    for (const { other, pose, clipping } of this.pairs) {
      if (pose === 0) continue;
      const { bvh } = this.cloth.poses[pose];
      const contacts: Contact[] = [];
      const { area } = clipping.measure((point, outward, depth, id) => {
        ray.origin.copy(point);
        ray.direction.copy(outward);
        if (!ray.span(-depth - TOUCHING, TOUCHING).last(bvh)) return;
        const contact = new Contact().atHit(bvh.triangles, ray);
        contact.direction.copy(outward);
        contacts.push(Object.assign(contact, { other, pose, penetration: depth, id }));
      });
      const weight = ramp(area, ...NEGLIGIBLE);
      for (const contact of contacts) onContact(Object.assign(contact, { weight }));
    }
  }

  /** Whether enough shows to be worth altering a garment for. */
  isNoticeable(): boolean {
    return this.pairs.some(
      ({ clipping, pose }) => clipping.amount(PLAINLY_VISIBLE).area > unnoticedIn(pose),
    );
  }

  residuals(): Residual[] {
    return this.pairs
      .map(({ other, pose, clipping }) => ({
        other,
        pose,
        ...clipping.amount(TOO_MANY_TO_MEASURE),
      }))
      .filter(({ area }) => area > 0);
  }

  private clippingOf({ other, pose }: Contact): PairClipping {
    const { cloth, pairs } = this;
    for (const pair of pairs) if (pair.other === other && pair.pose === pose) return pair.clipping;
    const [inner, outer] = this.role === 'inner' ? [cloth, other] : [other, cloth];
    const clipping = new PairClipping(inner, outer, cloth.body, pose);
    pairs.push({ other, pose, clipping });
    return clipping;
  }
}
