import type { GraphInput } from '@v/formats';
import { createCell, type Cell } from '../math/cell.js';
import { createTransform, type Transform } from '../math/transform.js';

/** One compiled operation of a graph. It reads and writes the transforms that it closed over. */
export type Step = () => void;

/** A joint or scratch transform, in model space. */
export interface Slot {
  readonly current: Transform;
  /** Where it is in the rig's reference pose. */
  readonly reference: Transform;
  readonly parent?: Slot;
}

/**
 * Points on which public readings of the graph differ. None has been compared with the game; the
 * defaults return the real rig to its A pose.
 */
export interface GraphConventions {
  /** A bounce reads one channel of its end (default), or the change in its length from rest. */
  readonly bounceMeasure?: 'channel' | 'distance';
  /** Default `radians-zyx`. */
  readonly bounceRotation?: 'radians-zyx' | 'degrees-xyz';
  /** A twist is the whole angle (default), or its change from the reference pose. */
  readonly twistAngle?: 'absolute' | 'from-reference';
  /** Which vector the up transform of a rotation-up aim turns. Default `up-vector`. */
  readonly rotationUp?: 'up-vector' | 'up-axis';
}

/** The names that a node can use at its point in the chain. */
export class Scope {
  readonly slots = new Map<string, Slot>();
  /** Every name that a node asked for in vain. */
  readonly missing = new Set<string>();
  readonly conventions: GraphConventions;
  private readonly tracks: Map<string, Cell>;

  constructor(tracks: Map<string, Cell>, conventions: GraphConventions) {
    this.tracks = tracks;
    this.conventions = conventions;
  }

  /** The slots of all the names, or nothing when one is unknown. */
  find(...names: readonly string[]): Slot[] | undefined {
    const found: Slot[] = [];
    for (const name of names) {
      const slot = this.slots.get(name);
      if (slot) found.push(slot);
      else this.missing.add(name || '(no name)');
    }
    return found.length === names.length ? found : undefined;
  }

  /** The named transform or, for an empty name, the space that `slot` hangs in. */
  spaceOf(slot: Slot, name: string): Transform | undefined {
    if (name !== '') return this.find(name)?.[0].current;
    return slot.parent?.current ?? createTransform();
  }

  /** A track to write. Writing declares it. */
  output(name: string): Cell {
    const cell = this.tracks.get(name) ?? createCell();
    if (name !== '') this.tracks.set(name, cell);
    return cell;
  }

  /** A value to read, or nothing when it names an unknown track. */
  input(input: GraphInput): Cell | undefined {
    if (typeof input === 'number') return createCell(input);
    const cell = this.tracks.get(input.track);
    if (!cell) this.missing.add(input.track || '(no name)');
    return cell;
  }
}
