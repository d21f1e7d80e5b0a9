import { ramp } from '../geometry/ramp.js';
import { Vector } from '../geometry/vector.js';
import { ClothProbes } from './contacts/cloth-probes.js';
import { SHALLOW, type Contact } from './contacts/contact.js';
import type { Exposed } from './contacts/exposed.js';
import { Hems } from './contacts/hems.js';
import { InnerProbes } from './contacts/inner-probes.js';
import { VisibleContacts, type Residual } from './contacts/visible-contacts.js';
import { Cloth } from './layers/cloth.js';
import type { Collider } from './layers/collider.js';
import { depthToClear, UNNOTICED, type Settings } from './settings.js';
import { Solver } from './solver/solver.js';

export interface Lifted {
  readonly cloth: Cloth;
  /** Parallel to the probes that it was lifted over: those of them that it does not cover. */
  readonly uncovered: readonly Exposed[];
  /** What still shows through it. */
  readonly residuals: readonly Residual[];
}

const ROUNDS = 8;
/** After this many rounds, clearing comes before the stretch limit and the hems. */
const GENTLE_ROUNDS = 4;
/** The furthest that a round moves a point before its way out is found again, in metres. */
const MAX_STEP = 0.05;
/** While cloth is deeper in the body than this, its vertices' distances are all that is worth solving. */
const DEEP = 0.02;
/** A pose asks for less, and less each round, so what cannot be cleared is not chased far. */
const ANNEALING = 0.75;
/** Beyond its depth in the body, cloth is lifted no further than this. Piled layers would balloon. */
const MAX_LIFT = 0.07;
/** Of what is out of that reach, this area is enough to report, in square metres. */
const WORTH_TELLING = 0.01;

const move = new Vector();

/**
 * Moves a cloth out until it clears the skin and the inner garments, in every pose. Probes are
 * tested both ways, since either surface can come through between the other's. With `onlyIfSeen`,
 * cloth that nothing shows through comes back as it is. With no `rounds`, it only measures.
 */
export function lift(
  start: Cloth,
  exposed: readonly Exposed[],
  inners: readonly Collider[],
  { gap, maxStretch }: Settings,
  onlyIfSeen: boolean,
  rounds = ROUNDS,
): Lifted {
  const cloth = new Cloth(start.mesh, start.body, start);
  const solver = new Solver(cloth);
  const { constraints } = solver;
  const visible = new VisibleContacts(cloth);
  const hems = new Hems(cloth);
  const theirs = exposed.map((probes) => new InnerProbes(cloth, probes));
  const own = cloth.poses.map((_, pose) => new ClothProbes(cloth, inners, pose));
  let round = 0;
  let isPressedByPose = false;
  const reach = start.sunkenDepth(0) + MAX_LIFT;

  const onContact = (contact: Contact): void => {
    const vertex = contact.corners[0];
    const travel = move.load(cloth.positions, vertex).addFrom(start.positions, vertex, -1).length();
    const isInVain = travel + contact.penetration > reach;
    if (isInVain && visible.area > WORTH_TELLING) return;
    const step = contact.pose > 0 ? SHALLOW * ANNEALING ** round : MAX_STEP;
    contact.depth = visible.weigh(contact) * Math.min(depthToClear(contact, gap), step);
    contact.depth *= ramp(travel + contact.penetration, reach, reach - SHALLOW);
    if (contact.depth <= 0) return;
    constraints.add(contact);
    isPressedByPose ||= contact.pose > 0;
  };

  for (let isDeep = true; ; round++) {
    // The area at or under which this round is the last.
    const tolerated = round === rounds ? Infinity : round === 0 && onlyIfSeen ? UNNOTICED : -1;
    visible.restart(tolerated);
    isDeep &&= cloth.sunkenDepth(0) > DEEP;
    if (isDeep) own[0].findSunken(gap, onContact);
    isDeep &&= constraints.deepest > DEEP && visible.area > tolerated;
    if (!isDeep) {
      constraints.clear();
      visible.restart(tolerated);
      for (const search of theirs) search.find(gap, onContact);
      for (const search of own) search.find(gap, solver.constrained, onContact);
    }
    if (visible.area <= tolerated || constraints.deepest < gap / 2) break;
    const isLongStep = constraints.deepest > SHALLOW;
    const isGentle = round < GENTLE_ROUNDS;
    // A thigh must be free to push a hem back.
    if (round > 0 && isGentle && !isPressedByPose) hems.hold(constraints);
    solver.step(isGentle ? maxStretch : Infinity);
    if (isLongStep) cloth.findCapsAgain();
  }
  return {
    cloth: round === 0 ? start : cloth,
    uncovered: theirs.map((search) => search.uncovered()),
    residuals: visible.residuals,
  };
}
