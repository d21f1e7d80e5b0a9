import type { EntityComponent } from './component.js';

/** A name that an entity answers to, and the `.app` definition behind it. */
export interface EntityAppearance {
  readonly name: string;
  readonly appearanceResource: string;
  /** Empty when the definition has the same name. */
  readonly appearanceName: string;
}

/** An `.ent`: an item's root entity, one of its parts, or the player. */
export interface Entity {
  readonly appearances: readonly EntityAppearance[];
  readonly defaultAppearance: string;
  /** From `visualTagsSchema`. */
  readonly visualTags: readonly string[];
  /** Present when the file has no `visualTagsSchema` at all. */
  readonly lacksTagSchema?: true;
  /** The class of the entity object itself, such as `gameGarmentItemObject`. */
  readonly className: string;
  /** The entity object's own tags. */
  readonly tags: readonly string[];
  readonly components: readonly EntityComponent[];
}
