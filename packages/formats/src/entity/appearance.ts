import type { EntityComponent } from './component.js';

export interface PartComponentOverride {
  readonly componentName: string;
  readonly meshAppearance: string;
  readonly chunkMask: bigint;
}

export interface PartOverrides {
  /** The part `.ent` that is overridden. Empty on a worn item means all of V. */
  readonly partResource: string;
  readonly componentsOverrides: readonly PartComponentOverride[];
}

/** One look in an `.app`. */
export interface AppearanceDefinition {
  readonly name: string;
  /** Paths of part `.ent` files. */
  readonly partsValues: readonly string[];
  readonly partsOverrides: readonly PartOverrides[];
  readonly visualTags: readonly string[];
  /** The preload list: the only place that spells out the paths of inline components. */
  readonly resolvedDependencies: readonly string[];
  /** Inline components. They are decoded on first use, since a file can hold hundreds of looks. */
  readonly components: readonly EntityComponent[];
}

/** An `.app`. */
export interface AppearanceResource {
  readonly definitions: readonly AppearanceDefinition[];
}
