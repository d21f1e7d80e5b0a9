import { isInRange } from '../geometry/closest-point.js';
import { Vector } from '../geometry/vector.js';
import type { Contact, ContactSink } from './contacts/contact.js';
import { findOuterHits } from './contacts/outer-hits.js';
import { VisibleContacts } from './contacts/visible-contacts.js';
import { Cloth } from './layers/cloth.js';
import type { Collider } from './layers/collider.js';
import { depthToClear, type Settings } from './settings.js';
import type { Constraints } from './solver/constraints.js';
import { REACH, Solver } from './solver/solver.js';

const ROUNDS = 2;
/** The share of its spare height that cloth gives up at most, so that its folds keep some depth. */
const CRUSH = 0.75;
/** The height that is kept for each layer, in gaps. */
const FLOOR = 1.5;

const point = new Vector();

/** Turns a squeeze's contacts into constraints. */
class Pulls implements ContactSink {
  /** Whether to count contacts toward what shows. */
  isNoting = false;

  constructor(
    private readonly cloth: Cloth,
    private readonly room: Float32Array,
    private readonly visible: VisibleContacts,
    private readonly constraints: Constraints,
    private readonly gap: number,
  ) {}

  add(contact: Contact): void {
    const room = this.cloth.probes.valueAt(contact.id, this.room);
    if (this.isNoting) this.visible.note(contact);
    contact.depth = this.visible.weigh(contact) * Math.min(depthToClear(contact, this.gap), room);
    if (contact.depth > 0) this.constraints.add(contact);
  }
}

/**
 * Draws a cloth in under the `outers`, as far as the skin and the `inners` leave room. They are lifted
 * over what it leaves, so only a pull that is too far for one step gets a second. With `onlyIfSeen`,
 * cloth that does not show through them comes back as it is.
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
  const floors = floorsOf(cloth, inners, FLOOR * gap);
  const room = new Float32Array(floors.length);
  const pulls = new Pulls(cloth, room, visible, solver.constraints, gap);
  for (let round = 0; round < ROUNDS; round++) {
    pulls.isNoting = onlyIfSeen && round === 0;
    for (let vertex = 0; vertex < room.length; vertex++) {
      room[vertex] = Math.max(0, cloth.poses[0].distances[vertex] - floors[vertex]);
    }
    for (const outer of outers) {
      for (let pose = 0; pose < Math.min(cloth.poses.length, outer.poses.length); pose++) {
        findOuterHits(cloth, pose, outer, room, gap, pulls);
      }
    }
    if (pulls.isNoting && !visible.isNoticeable()) return start;
    if (solver.constraints.count === 0) return round === 0 ? start : cloth;
    const isTooFar = solver.constraints.deepest > REACH;
    solver.step(maxStretch, room);
    if (!isTooFar) break;
  }
  return cloth;
}

/** By vertex, the least height over the skin that it may be squeezed to. */
function floorsOf(cloth: Cloth, inners: readonly Collider[], perLayer: number): Float32Array {
  const { distances } = cloth.poses[0];
  const floors = new Float32Array(distances.length);
  for (let vertex = 0; vertex < floors.length; vertex++) {
    const height = distances[vertex];
    point.load(cloth.positions, vertex);
    let least = perLayer;
    for (let i = 0; i < inners.length && least < height; i++) {
      if (isInRange(inners[i].poses[0].bvh, point, 0)) least += perLayer;
    }
    floors[vertex] = least + Math.max(0, height - least) * (1 - CRUSH);
  }
  return floors;
}
