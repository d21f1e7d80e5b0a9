import type { Gender, Part, Plan, Rules } from '@v/body-plan';
import type { Mesh } from '@v/formats';
import type { PartRig } from './appearance/resolved-component.js';
import type { ArmsEntry, BodyEntry, ClipEntry, ItemEntry, OptionEntry } from './catalog/entries.js';
import type { GameConstants } from './constants.js';
import type { Described } from './creator/descriptor.js';
import type { ResolvedOption } from './creator/resolve-option.js';
import type { DoctorOptions, DoctorReport } from './doctor/report.js';
import type { ItemState, ResolvedItem } from './items/resolved-item.js';
import type { Assets } from './load/assets.js';
import type { ResolvedMaterials } from './materials/resolved-materials.js';
import type { Note } from './notes.js';
import type { Explanation } from './report/reports.js';
import type { PlanRequest } from './request.js';
import type { Resources } from './resources/resources.js';
import type { Install, InstallOptions } from './sources/install.js';

export interface GameOptions extends InstallOptions {
  /** Of labels, such as `de-de`. `en-us` when absent, and for any label that it lacks. */
  readonly language?: string;
  readonly rules?: Rules;
  readonly constants?: GameConstants;
}

export interface LoadOptions {
  /** Stops the load, which then rejects with the signal's reason. What was decoded stays cached. */
  readonly signal?: AbortSignal;
  /** Counts parts. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

/** A plan whose notes have the resolver's extra fields. */
export interface ResolvedPlan extends Plan {
  readonly notes: readonly Note[];
  /** The body type that items were resolved for, such as `BaseBody`. */
  readonly bodyType: string;
  /** The rigs that the face, hair and clothes bring along. */
  readonly rigs: readonly PartRig[];
}

/** A game with its mods. Every file is read on first need and decoded once. */
export interface Game {
  readonly install: Install;
  /** Resources as the game sees them, after ArchiveXL's links, copies, fixes and patches. */
  readonly resources: Resources;
  /** body-plan's rules, with the mods' own tags. */
  readonly rules: Rules;
  /** What is wrong with the install itself. Every plan lists these too. */
  readonly notes: readonly Note[];

  /** Throws `RequestError` for an unknown item, option or choice; anything else leaves a note. */
  plan(request?: PlanRequest): Promise<ResolvedPlan>;
  /**
   * Decodes a plan's meshes, materials, textures and rigs. The arrays are shared with the cache:
   * copy them to another thread, and never transfer or edit them.
   */
  load(plan: Plan, options?: LoadOptions): Promise<Assets>;

  /** Every clothing record, in area order and then by label. */
  listItems(): Promise<readonly ItemEntry[]>;
  /** The creator's rows that show for this V, in menu order, with her current choices. */
  listOptions(request?: PlanRequest): Promise<OptionEntry[]>;
  /** The body types that mods declare, and those that a given mod has a `{body}` refit for. */
  listBodies(gender?: Gender): Promise<BodyEntry[]>;
  /** The clips that V can be posed in. */
  listClips(gender?: Gender): Promise<ClipEntry[]>;
  /** One arm cyberware record for each look. */
  listArms(): Promise<ArmsEntry[]>;
  /** The text for a localisation key, if any file has it. */
  label(key: string): Promise<string | undefined>;

  /** The creator's results for every group, as a save would hold them. */
  describe(request?: PlanRequest): Promise<Described>;
  /** One item in one state, whatever else is worn. Throws `RequestError` for an unknown record. */
  resolveItem(record: string, state: ItemState): Promise<ResolvedItem>;
  /** One definition of an `.app` by itself, as a creator option would draw it. Templates need a `state`. */
  resolveDefinition(app: string, definition: string, state?: ItemState): Promise<ResolvedOption>;
  /** The vertices of a `.mesh` or `.morphtarget`, after patches. Shared with the cache. */
  loadMesh(geometry: string): Promise<Mesh>;
  /** The material of each chunk of a `.mesh` or `.morphtarget`. It reads no vertex and no texture. */
  resolveMaterials(geometry: string, meshAppearance: string): Promise<ResolvedMaterials>;

  /** Every link behind a record, a creator option or a depot path. */
  explain(thing: string, request?: PlanRequest): Promise<Explanation>;
  /** The same for one part of the plan that `request` gives. */
  explainPart(part: Part, request?: PlanRequest): Promise<Explanation>;
  /** What was found, and what fails to resolve among both default Vs and every clothing item. */
  doctor(options?: DoctorOptions): Promise<DoctorReport>;

  /** The same sources as they are now. Files that have not changed are not decoded again. */
  reopen(): Promise<Game>;
}
