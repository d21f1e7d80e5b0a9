/** Every joint that a figure's rigs and meshes name, joined by name. */
export interface Skeleton {
  /** Equal in two figures only when the skeletons are. */
  readonly key: string;
  readonly names: readonly string[];
  /** -1 for a root. A parent always comes before its children. */
  readonly parents: Int16Array;
  /** Each joint in the bind pose: 16 column-major floats, in model space. */
  readonly rest: Float32Array;
  /** The first joints are the main rig's, which clips drive. Zero without a rig. */
  readonly mainJointCount: number;
}
