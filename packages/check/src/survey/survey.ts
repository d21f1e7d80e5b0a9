import type { Entity } from '@v/formats';
import type { Game, ResolvedItem, TweakRecord } from '@v/resolver';
import { type ItemLook, type ModFiles, type ModItem } from '@v/resolver/internal';
import type { Fitting } from '../clipping/fitting.js';
import type { CollectedNote } from './collector.js';
import type { DrawnMaterials } from './follow-materials.js';
import type { MissingFiles } from './missing-files.js';
import type { OwnMesh } from './own-meshes.js';
import type { Player } from './player.js';
import type { NoteRule } from './route-notes.js';
import type { UncheckedList } from './unchecked.js';
import type { WornComponent, WornDefinition, WornMesh } from './worn.js';

/** All that is known of a mod once every state is resolved. The rules only read it. */
export interface Survey {
  readonly game: Game;
  readonly hasGame: boolean;
  readonly files: ModFiles;
  readonly missingFiles: MissingFiles;
  readonly player: Player;
  /** Every record that the mod declares or edits. */
  readonly records: readonly TweakRecord[];
  readonly items: readonly ModItem[];
  /** Each of `items` in each of its states. */
  readonly looks: readonly ItemLook[];
  /** Other mods' items that draw this mod's meshes. */
  readonly parents: readonly ModItem[];
  /** Other mods' items that share a component's name or id with this mod's. */
  readonly otherItems: readonly ResolvedItem[];
  readonly definitions: readonly WornDefinition[];
  /** What `items` draw, and what `parents` draw with this mod's meshes. */
  readonly worn: readonly WornComponent[];
  readonly wornMeshes: readonly WornMesh[];
  readonly meshes: readonly OwnMesh[];
  /** Those of `meshes` that store vertices and are drawn, each once. */
  readonly drawnGeometry: readonly OwnMesh[];
  readonly materials: DrawnMaterials;
  /** The mod's `.ent` files that decode, by path. */
  readonly entities: ReadonlyMap<string, Entity>;
  /** The items on a body. Empty unless clipping was asked for. */
  readonly fittings: readonly Fitting[];
  readonly unchecked: UncheckedList;
  /** Whether a file is to get a patch that is absent or unreadable. */
  hasUnknownPatch(path: string): boolean;
  /** The resolver's notes that one rule reports. */
  notesFor(rule: NoteRule): readonly CollectedNote[];
}
