import { ramp } from '../../geometry/ramp.js';
import { TOUCHING } from '../../geometry/signed-distance.js';
import { Visibility } from '../../geometry/visibility.js';
import type { Cloth } from '../layers/cloth.js';
import type { Collider } from '../layers/collider.js';
import { SHALLOW, type Contact } from './contact.js';

/** How much shows between a cloth and another layer in one pose. */
export interface Residual {
  readonly other: Collider;
  readonly pose: number;
  /** An estimate, in square metres. */
  area: number;
  /** In metres. */
  depth: number;
}

/** About the surface that one probe stands for. */
const CONTACT_AREA = 5e-5;
const VIEWS = 32;
const OPEN_VIEWS = 2;

type Pair = Residual & { readonly visibility: Visibility };

/**
 * Weighs a cloth's contacts by whether they could be seen, if only their two layers and the body
 * were there, and adds up those that could.
 */
export class VisibleContacts {
  /** The area seen since the last `restart`, in square metres. */
  area = 0;
  private readonly pairs: Pair[] = [];
  private enough = -1;

  constructor(private readonly cloth: Cloth) {}

  get residuals(): Residual[] {
    return this.pairs.flatMap(({ other, pose, area, depth }) =>
      area > 0 ? { other, pose, area, depth } : [],
    );
  }

  /** Looking is slow, so past an area of `enough` it looks only where the weight depends on it. */
  restart(enough: number): void {
    this.area = 0;
    this.enough = enough;
    for (const pair of this.pairs) pair.area = pair.depth = 0;
  }

  /**
   * The contact's weight. A hidden one loses it if it is deep, like a lining inside the body, or in
   * a pose, where joints press layers through each other. Mending those would only bloat the cloth.
   */
  weigh(contact: Contact): number {
    const { other, pose, point, outward, penetration, weight } = contact;
    const ifHidden = pose > 0 ? 0 : ramp(penetration, 2 * SHALLOW, SHALLOW);
    const counts = penetration > -TOUCHING && weight > 0.5 && !contact.isHem;
    if (ifHidden === 1 && !(counts && this.area <= this.enough)) return weight;
    const pair = this.pairOf(other, pose);
    const { visibility } = pair;
    const isSeen =
      visibility.isOpen(point, outward) || visibility.isSeen(point, outward, OPEN_VIEWS);
    if (!isSeen) return weight * ifHidden;
    if (counts) {
      this.area += CONTACT_AREA;
      pair.area += CONTACT_AREA;
      pair.depth = Math.max(pair.depth, penetration);
    }
    return weight;
  }

  private pairOf(other: Collider, pose: number): Pair {
    for (const pair of this.pairs) if (pair.other === other && pair.pose === pose) return pair;
    const layers = [...new Set([this.cloth, other, this.cloth.body])];
    const visibility = new Visibility(
      layers.map(({ poses }) => poses[pose].bvh),
      VIEWS,
    );
    this.pairs.push({ other, pose, area: 0, depth: 0, visibility });
    return this.pairs.at(-1)!;
  }
}
