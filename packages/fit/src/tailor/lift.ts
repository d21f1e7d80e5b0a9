import { ramp } from '../geometry/ramp.js';
import { Vector } from '../geometry/vector.js';
import { ClothProbes } from './contacts/cloth-probes.js';
import { SHALLOW, type Contact, type ContactSink } from './contacts/contact.js';
import type { Exposed } from './contacts/exposed.js';
import { Hems } from './contacts/hems.js';
import { InnerProbes } from './contacts/inner-probes.js';
import { VisibleContacts, type Residual } from './contacts/visible-contacts.js';
import { Cloth } from './layers/cloth.js';
import type { Collider } from './layers/collider.js';
import { depthToClear, type Settings } from './settings.js';
import type { Constraints } from './solver/constraints.js';
import { Solver } from './solver/solver.js';

export interface Lifted {
  readonly cloth: Cloth;
  /** Parallel to the probes that it was lifted over: those of them that it does not cover. */
  readonly uncovered: readonly Exposed[];
  /** What still shows through it. */
  readonly residuals: readonly Residual[];
}

/** Cloth that began deep in the body gets twice as many. */
const ROUNDS = 8;
/** After this many rounds, clearing comes before the stretch limit and the hems. */
const GENTLE_ROUNDS = 5;
/** The furthest that a round moves a point before contacts are found again, in metres. */
const MAX_STEP = 0.05;
/** While cloth is deeper in the body than this, only its vertices are tested, against the skin. */
const DEEP = 0.02;
/** A posed contact's step shrinks by this each round, which bounds the move for one that cannot clear. */
const ANNEALING = 0.75;
/** Beyond its depth in the body, cloth is lifted no further than this. Piled layers would balloon. */
const MAX_LIFT = 0.07;

const move = new Vector();

/** Turns a lift's contacts into constraints. */
class Pushes implements ContactSink {
  isPressedByPose = false;
  private readonly reach: number;

  constructor(
    private readonly start: Cloth,
    private readonly cloth: Cloth,
    private readonly visible: VisibleContacts,
    private readonly constraints: Constraints,
    private readonly gap: number,
  ) {
    this.reach = start.sunkenDepth(0) + MAX_LIFT;
  }

  add(contact: Contact): void {
    const { visible } = this;
    visible.note(contact);
    const share = this.inReach(contact);
    if (share * contact.weight === 0) return;
    if (contact.pose > 0) visible.watch(contact);
    else this.constrain(contact, share * visible.weigh(contact), MAX_STEP);
  }

  addPosed(contact: Contact, round: number): void {
    this.constrain(contact, contact.weight * this.inReach(contact), SHALLOW * ANNEALING ** round);
  }

  private constrain(contact: Contact, weight: number, step: number): void {
    contact.depth = weight * Math.min(depthToClear(contact, this.gap), step);
    if (contact.depth <= 0) return;
    this.constraints.add(contact);
    this.isPressedByPose ||= contact.pose > 0;
  }

  private inReach({ corners, penetration }: Contact): number {
    move.load(this.cloth.positions, corners[0]).addFrom(this.start.positions, corners[0], -1);
    return ramp(move.length() + penetration, this.reach, this.reach - SHALLOW);
  }
}

/**
 * Moves a cloth out until it clears the skin and the inner garments, in every pose. At rest,
 * probes are tested both ways, since either surface can come through between the other's. In a pose,
 * bent joints press layers together wherever they are put, so only what shows is mended. With `onlyIfSeen`,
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
  const visible = new VisibleContacts(cloth, 'outer');
  const hems = new Hems(cloth);
  const theirs = exposed.map((probes) => new InnerProbes(cloth, probes));
  const own = new ClothProbes(cloth, inners);
  const pushes = new Pushes(start, cloth, visible, constraints, gap);
  let round = 0;
  let wasLetOut = false;
  const isLeftAlone = (): boolean => round === 0 && onlyIfSeen && !visible.isNoticeable();

  for (let isDeep = true; ; round++) {
    visible.restart();
    isDeep &&= round < rounds && cloth.sunkenDepth(0) > DEEP;
    if (isDeep) own.findSunken(gap, pushes);
    isDeep &&= constraints.deepest > DEEP && !isLeftAlone();
    if (isDeep) wasLetOut = true;
    else {
      constraints.clear();
      visible.restart();
      for (const search of theirs) search.find(gap, pushes);
      own.find(gap, solver.constrained, pushes);
      if (round === (wasLetOut ? 2 * rounds : rounds) || isLeftAlone()) break;
      visible.findPosed((contact) => pushes.addPosed(contact, round));
      if (constraints.deepest < gap / 2) break;
    }
    const isLongStep = constraints.deepest > SHALLOW;
    const isGentle = round < GENTLE_ROUNDS;
    // A thigh must be free to push a hem back.
    if (round > 0 && isGentle && !pushes.isPressedByPose) hems.hold(constraints);
    solver.step(isGentle ? maxStretch : Infinity);
    if (isLongStep) cloth.findCapsAgain();
    if (isLongStep && wasLetOut) for (const search of theirs) search.forget();
  }
  return {
    cloth: round === 0 ? start : cloth,
    uncovered: theirs.map((search) => search.uncovered()),
    residuals: visible.residuals(),
  };
}
