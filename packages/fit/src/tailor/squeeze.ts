import { isInRange } from '../geometry/closest-point.js';
import { Vector } from '../geometry/vector.js';
import { type Contact, type ContactSink } from './contacts/contact.js';
import { findOuterHits } from './contacts/outer-hits.js';
import { VisibleContacts } from './contacts/visible-contacts.js';
import { Cloth } from './layers/cloth.js';
import type { Collider } from './layers/collider.js';
import { depthToClear, type Settings } from './settings.js';
import type { Constraints } from './solver/constraints.js';
import { Solver } from './solver/solver.js';

/** The share of its spare height that cloth gives up at most, so that its folds keep some depth. */
const CRUSH = 0.75;
/** The height that is kept for each layer, in gaps. */
const FLOOR = 1.5;

const point = new Vector();

/** Turns a squeeze's contacts into constraints. */
class Pulls implements ContactSink {
  constructor(
    private readonly cloth: Cloth,
    private readonly room: Float32Array,
    private readonly visible: VisibleContacts,
    private readonly constraints: Constraints,
    private readonly gap: number,
  ) {}

  add(contact: Contact): void {
    const room = this.cloth.probes.valueAt(contact.id, this.room);
    this.visible.note(contact);
    contact.depth = this.visible.weigh(contact) * Math.min(depthToClear(contact, this.gap), room);
    if (contact.depth > 0) this.constraints.add(contact);
  }
}

/**
 * Draws a cloth in under the `outers`, as far as the skin and the `inners` leave room. One step
 * is enough, since they are lifted over what it leaves. With `onlyIfSeen`, cloth that does not show
 * through them comes back as it is.
 */
export function squeeze(
  start: Cloth,
  outers: readonly Collider[],
  inners: readonly Collider[],
  { gap, maxStretch }: Settings,
  onlyIfSeen: boolean,
): Cloth {
  if (outers.length === 0) return start;
  const cloth = new Cloth(start.mesh, start.body, start);
  const solver = new Solver(cloth);
  const visible = new VisibleContacts(cloth, 'inner');
  const room = roomOf(cloth, inners, FLOOR * gap);
  const pulls = new Pulls(cloth, room, visible, solver.constraints, gap);
  for (const outer of outers) {
    for (let pose = 0; pose < Math.min(cloth.poses.length, outer.poses.length); pose++) {
      findOuterHits(cloth, pose, outer, room, gap, pulls);
    }
  }
  if (solver.constraints.count === 0 || (onlyIfSeen && !visible.isNoticeable())) return start;
  solver.step(maxStretch, room);
  return cloth;
}

/** By vertex, how far it may be drawn toward the skin. */
function roomOf(cloth: Cloth, inners: readonly Collider[], perLayer: number): Float32Array {
  const { distances } = cloth.poses[0];
  const room = new Float32Array(distances.length);
  for (let vertex = 0; vertex < room.length; vertex++) {
    point.load(cloth.positions, vertex);
    let spare = distances[vertex] - perLayer;
    for (let i = 0; i < inners.length && spare > 0; i++) {
      if (isInRange(inners[i].poses[0].bvh, point, 0)) spare -= perLayer;
    }
    room[vertex] = CRUSH * Math.max(0, spare);
  }
  return room;
}
