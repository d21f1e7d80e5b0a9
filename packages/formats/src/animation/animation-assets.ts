import type { Clip } from './clip.js';
import type { AnimGraph } from './graph.js';
import type { Rig } from './rig.js';

/** An animated component that takes its pose from the main rig: deformations, face, a dangle. */
export interface HelperRig {
  /** The component's name, for notes. */
  readonly name: string;
  readonly rig: Rig;
  /** Without it, the rig still tells which joint each of its own joints follows. */
  readonly graph?: AnimGraph;
}

/** Clips with the rig that their `.anims` file names. */
export interface ClipSet {
  readonly rig: Rig;
  readonly clips: readonly Clip[];
}

/** What moves one V. */
export interface AnimationAssets {
  /** Equal for two loads exactly when the content is; consumers cache by it. */
  readonly key: string;
  /** The main rig. */
  readonly rig: Rig;
  /** Each after the one that feeds it. */
  readonly helpers: readonly HelperRig[];
  /** This gender's sets. Of two clips with one name, the first is used. */
  readonly clipSets: readonly ClipSet[];
  /** The clip to play when the user picks none. */
  readonly idle?: string;
}
