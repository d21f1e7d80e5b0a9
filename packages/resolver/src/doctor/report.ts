import type { Gender, Plan } from '@v/body-plan';
import type { Assets } from '../load/assets.js';
import type { Note } from '../notes.js';
import type { Install } from '../sources/install.js';

export interface DoctorOptions {
  readonly signal?: AbortSignal;
  /** More to try on each default V once she has loaded, such as posing. Its notes count as failures. */
  readonly tryV?: (plan: Plan, assets: Assets) => readonly Note[];
  /** Counts the two default Vs, then the items. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

/** All the notes with one code. */
export interface DoctorFailure {
  readonly code: Note['code'];
  readonly count: number;
  /** The first few that differ. */
  readonly examples: readonly Note[];
  /** Every item that has one. */
  readonly items: readonly string[];
}

export interface DefaultVReport {
  readonly gender: Gender;
  /** She has a body, and no creator part of hers is lost. */
  readonly loads: boolean;
  /** The parts planned, and those of them whose mesh and materials then loaded. */
  readonly planned: number;
  readonly loaded: number;
  readonly textures: number;
  /** The main rig's joints; 0 when no rig was found. */
  readonly joints: number;
  /** The deformation graphs that were read. */
  readonly graphs: number;
  readonly clips: number;
  /** The clip that `idle` means. */
  readonly idle?: string;
  readonly bodyType: string;
  /** The archive that the body's mesh comes from. */
  readonly bodyArchive?: string;
}

/** How many different things of each kind were decoded. */
export interface DecodedCounts {
  /** By kind, such as `mesh`, `mlmask` or `hair-profile`. */
  readonly files: Readonly<Record<string, number>>;
  /** By format, such as `bc7`. */
  readonly textures: Readonly<Record<string, number>>;
  /** Materials, by their template, such as `skin`. */
  readonly templates: Readonly<Record<string, number>>;
}

export interface DoctorReport {
  readonly found: Install['found'] & {
    /** By group, such as `content` or `mod`. */
    readonly archives: Readonly<Record<string, number>>;
    readonly resources: number;
    readonly xlFiles: number;
    readonly tweakFiles: number;
    readonly factories: number;
    /** The root entities in the visual tag preset. */
    readonly presetEntities: number;
    readonly bodyTypes: readonly string[];
  };
  readonly defaults: readonly DefaultVReport[];
  /** Each item is tried on both genders. */
  readonly items: {
    readonly total: number;
    readonly resolved: number;
    /** Those of `resolved` that have no look for one of the genders. */
    readonly oneGender: number;
    /** Those of `resolved` that lack a material or a texture. */
    readonly badMaterials: number;
    /** They draw nothing, and have no fault either. */
    readonly empty: number;
    /** The game's own items whose chain ends before a mesh. */
    readonly loose: number;
    readonly failed: number;
  };
  readonly decoded: DecodedCounts;
  /** Faults of mods, of the default Vs, and of reading any file. The commonest first. */
  readonly failures: readonly DoctorFailure[];
  /** The game's own items that name something which it does not ship, as its test records do. */
  readonly looseEnds: readonly DoctorFailure[];
}
