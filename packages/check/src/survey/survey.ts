import type { AppearanceDefinition, Entity, Mesh } from '@v/formats';
import type {
  Game,
  Geometry,
  GeometryResource,
  ItemState,
  Note,
  ResolvedComponent,
  ResolvedItem,
  TweakRecord,
} from '@v/resolver';
import type { Fitting } from '../clipping/fitting.js';
import type { Unchecked } from '../report.js';
import type { ModFiles } from './mod-files.js';
import type { Surroundings } from './surroundings.js';
import type { Territory } from './territory.js';

/** One of the mod's clothing records. */
export interface Item {
  readonly name: string;
  readonly record: TweakRecord;
  readonly entityName: string;
  readonly appearanceName: string;
  /** It in each of its states. */
  readonly looks: readonly Look[];
}

/** An item in one state, as the resolver left it. */
export interface Look extends Omit<ResolvedItem, 'trace' | 'notes'> {
  readonly item: Item;
  /** An axis that makes no difference to the item is absent. */
  readonly state: ItemState;
}

/** An `.app` definition that some look selects. */
export interface WornDefinition {
  readonly app: string;
  readonly definition: AppearanceDefinition;
  readonly looks: readonly Look[];
  /** Its part entities, by path. */
  readonly parts: ReadonlyMap<string, Entity>;
  /** No part is missing. */
  readonly isComplete: boolean;
}

/** A component with one mesh and appearance, and the looks that draw it. */
export interface WornComponent {
  readonly component: ResolvedComponent;
  readonly geometry: Geometry;
  /** Present when the mesh is the mod's. */
  readonly own?: ModMesh;
  readonly looks: readonly Look[];
}

/** One of the mod's meshes or morph targets. */
export interface ModMesh {
  readonly path: string;
  /** As stored. */
  readonly file: GeometryResource;
  /** After patches. */
  readonly geometry: Geometry;
  readonly mesh: Mesh;
  /** The looks that draw it. */
  readonly looks: readonly Look[];
  /** `<mesh> <entry>` for each material entry that it is known to draw with. */
  readonly shownMaterials: ReadonlySet<string>;
  /** An item, a creator option or the game itself draws it, so its faults show. */
  readonly isLive: boolean;
}

/** One of the resolver's notes, with where it came up. */
export interface Sighting {
  readonly note: Note;
  readonly looks: readonly Look[];
  /** False for a file or an appearance that nothing is known to use. */
  readonly isLive: boolean;
}

/** All that is known of a mod once every state is resolved. The rules only read it. */
export interface Survey extends Surroundings {
  readonly game: Game;
  readonly hasGame: boolean;
  readonly files: ModFiles;
  readonly territory: Territory;
  /** Every record that the mod declares or edits. */
  readonly records: readonly TweakRecord[];
  readonly items: readonly Item[];
  readonly looks: readonly Look[];
  readonly definitions: readonly WornDefinition[];
  readonly worn: readonly WornComponent[];
  readonly meshes: readonly ModMesh[];
  /** The mod's `.ent` files that decode, by path. */
  readonly entities: ReadonlyMap<string, Entity>;
  /** The items on a body, where one is at hand. */
  readonly fittings: readonly Fitting[];
  /** The resolver's notes that one rule answers for. */
  noted(code: string): readonly Sighting[];
  /** Whether a path is certainly missing. One that may be the game's is counted as unchecked. */
  lacks(path: string): boolean;
  leaveUnchecked(kind: Unchecked['kind'], name: string): void;
}
