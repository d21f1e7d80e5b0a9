import type { Component } from '@v/body-plan';
import type { EntityComponent, Placement } from '@v/formats';

/** An animated component that a part brings along, such as a dangle's. */
export interface PartRig {
  readonly name: string;
  /** The depot path of a `.rig`. */
  readonly rig: string;
}

/** Where a rigid mesh hangs. */
export type PartMount = {
  /** The slot component and its slot. */
  readonly bindName: string;
  readonly slotName: string;
  /** Known here only when the slot is the part's own; otherwise the player entity has it. */
  readonly bone?: string;
  /** Outermost first. */
  readonly placements: readonly { [Key in keyof Placement]: Placement[Key] }[];
  readonly scale?: readonly [number, number, number];
};

/** What the resolver keeps in `Part.data`, so that a plan can be loaded by itself. */
export type PartData = {
  /** The `.ent` or `.app` that holds the component. */
  readonly file: string;
  readonly mount?: PartMount;
};

/** A mesh component whose geometry exists, after overrides and substitutions. */
export interface ResolvedComponent extends Component {
  readonly meshAppearance: string;
  readonly data: PartData;
  /** The component as its file holds it. */
  readonly source: EntityComponent;
  /** `feet` and `body`, where the mesh for V's own does not exist. */
  readonly fellBack: readonly string[];
}
