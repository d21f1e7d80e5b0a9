/** A position in metres and a rotation (i, j, k, r). */
export interface Placement {
  readonly position: readonly [number, number, number];
  readonly orientation: readonly [number, number, number, number];
}

/** What a component hangs from: another component, and one of its slots if it has any. */
export interface ParentBinding {
  readonly bindName: string;
  readonly slotName: string;
}

/** Any component of an entity. Fields that its class lacks are absent. */
export interface EntityComponent {
  readonly className: string;
  readonly name: string;
  readonly id: bigint;
  readonly isEnabled: boolean;
  readonly tags: readonly string[];
  readonly parentTransform?: ParentBinding;
  /** Absent when it is the identity. */
  readonly localTransform?: Placement;
  readonly drawable?: Drawable;
  readonly animator?: Animator;
  /** Clip sets, on an animated component or on an extension of one. */
  readonly animations?: readonly AnimationEntry[];
  /** The component that feeds this one its pose, or that this one extends. */
  readonly controlBinding?: string;
  readonly slots?: readonly ComponentSlot[];
}

/** What a mesh or morph target component draws. */
export interface Drawable {
  /**
   * A `.mesh` or `.morphtarget`: the path as written, which may be one of ArchiveXL's templates.
   * Inside an `.app` it is a `hashPath`. Empty for none.
   */
  readonly geometry: string;
  readonly meshAppearance: string;
  readonly chunkMask: bigint;
  /** The animated component that skins it. */
  readonly skinning?: string;
  readonly renderingPlaneAnimationParam?: string;
  readonly visualScale?: readonly [number, number, number];
}

export interface Animator {
  readonly rig: string;
  /** Empty for none. */
  readonly graph: string;
}

export interface AnimationEntry {
  /** An `.anims` path. */
  readonly animSet: string;
  readonly priority: number;
  /** The set is loaded only while one of these is set, such as a vehicle's seat. */
  readonly variableNames: readonly string[];
}

/** A place on a skeleton that rigid meshes hang from. */
export interface ComponentSlot extends Placement {
  readonly slotName: string;
  readonly boneName: string;
}

/** The component class that draws a `.morphtarget`. */
export const MORPH_COMPONENT = 'entMorphTargetSkinnedMeshComponent';
