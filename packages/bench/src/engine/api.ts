import type { Gender, Plan } from '@v/body-plan';
import type { CheckReport } from '@v/check';
import type {
  ArmsEntry,
  Assets,
  BodyEntry,
  Explanation,
  ItemEntry,
  Note,
  OptionEntry,
  PlanRequest,
} from '@v/resolver';
import type { Figure, FigureClipping, FigureOptions } from '@v/rig';
import type { SampleModName } from '@v/sample';
import type { IconShot, JobProgress } from '@v/workshop';
import type { Download, Made, Order, Photo } from './making/order.js';

declare module '@v/body-plan' {
  interface NoteFields {
    /** The room cannot read its sources again after a change. */
    'source-unreadable': {};
  }
}

/** Which V to draw, and how she is fitted. The engine's save is used unless `gender` rules it out. */
export interface Look extends Omit<PlanRequest, 'save'>, FigureOptions {
  /** Draws the loose files without V. */
  readonly looseOnly?: boolean;
  /** Draws her without what was last made, for a comparison. */
  readonly original?: boolean;
}

export interface Pose {
  /** A clip's name, `idle` for the rig's own idle, or null for the bind pose. */
  readonly clip: string | null;
  readonly seconds: number;
}

/** What a page starts on when its address says nothing. */
export type Opening = Look;

export type SourceKind = 'game' | 'mod' | 'save' | 'loose';

export interface SourceInfo {
  readonly kind: SourceKind;
  readonly name: string;
  readonly id: string;
  /** Only what was dropped can be removed. */
  readonly isDropped: boolean;
  /** A body mod, or a loose file that is named as a body. */
  readonly isBody?: boolean;
  /** One of the sample's own mods, which fit its mannequins. */
  readonly isSampleMod?: boolean;
  /** What a download offers. */
  readonly options?: readonly { readonly name: string; readonly chosen: boolean }[];
  /** It is not mounted until one of its options is chosen. */
  readonly needsChoice?: boolean;
}

/** What is mounted, and what it offers. */
export interface Catalog {
  readonly sources: readonly SourceInfo[];
  /** The game is the built-in sample. */
  readonly isSample: boolean;
  /** The sources are on disk, and changes to them are followed. */
  readonly watching: boolean;
  readonly items: readonly ItemEntry[];
  readonly arms: readonly ArmsEntry[];
  readonly saveGender?: Gender;
  /** What was last made. V wears it, and it goes when the files that it came from change. */
  readonly made?: Made;
}

/** The creator's rows and the body mods, for one look. */
export interface Menu {
  readonly options: readonly OptionEntry[];
  readonly bodies: readonly BodyEntry[];
}

export interface Dressed {
  readonly figure: Figure;
  /** From the plan, the loading and the fit. */
  readonly notes: readonly Note[];
}

/** After files changed: V as she is now, or why the last good files stay in use. */
export type Refreshed = { readonly dressed: Dressed } | { readonly faults: readonly Note[] };

export type Clipping = FigureClipping;

export interface Checked extends CheckReport {
  /** The counts, as sentences. */
  readonly summary: readonly string[];
}

/** A dropped file, by its path from the top of what was dropped. */
export type DroppedFile = readonly [path: string, content: Blob | Uint8Array];

export interface Added {
  readonly sources: readonly SourceInfo[];
  /** Why each of the rest was turned away. */
  readonly refused: readonly string[];
  /** What was replaced, hidden or left out on the way. */
  readonly remarks: readonly string[];
}

export interface Activity {
  readonly label: string;
  readonly done?: number;
  readonly total?: number;
}

/** Everything heavy: it runs in a worker, or in the process of `vbody view`. */
export interface Engine {
  opening(): Promise<Opening>;
  catalog(): Promise<Catalog>;
  menu(look: Look): Promise<Menu>;
  /** Plans, loads and fits. An item or choice that the sources lack is left out, with a note. */
  dress(look: Look): Promise<Dressed>;
  /** Plans and loads only, for a caller that changes the assets before it builds a figure. */
  load(look: Look): Promise<{ readonly plan: Plan; readonly assets: Assets }>;
  /** Reads the sources again, then dresses. Files with new faults are taken up only if `anyway`. */
  refresh(look: Look, anyway?: boolean): Promise<Refreshed>;
  measure(look: Look, pose?: Pose): Promise<Clipping>;
  /** Every link behind one part. */
  trace(look: Look, partId: string): Promise<Explanation>;
  /** Every link behind a record, a creator option or a depot path. */
  explain(look: Look, thing: string): Promise<Explanation>;
  exportGlb(look: Look, pose: Pose): Promise<{ bytes: Uint8Array; notes: readonly Note[] }>;
  /** The faults of one of the mods among the sources. */
  check(mod: string): Promise<Checked>;
  /** Mounts mods, a save, loose meshes or a game folder, over what is there. */
  add(files: readonly DroppedFile[]): Promise<Added>;
  addSampleMods(names: readonly SampleModName[]): Promise<Added>;
  /** Mounts a dropped download again, with these of its options. */
  chooseOptions(sourceId: string, names: readonly string[]): Promise<Added>;
  remove(sourceId: string): Promise<void>;
  /** Runs a workshop job, whose result becomes the catalog's `made`. Gives the change to `look` that shows it. */
  make(order: Order, look: Look): Promise<Look>;
  /** Answers the `shot` event of that number. */
  handPhoto(shot: number, photo: Photo): Promise<void>;
  /** Stops the job under way, and forgets what was made. */
  discard(): Promise<void>;
  download(): Promise<Download>;
}

export type EngineEvent =
  | { readonly type: 'activity'; readonly activity: Activity }
  | { readonly type: 'making'; readonly progress: JobProgress }
  /** An icon needs a picture: call `handPhoto`. */
  | { readonly type: 'shot'; readonly number: number; readonly shot: IconShot }
  /** Files on disk changed: call `refresh`. */
  | { readonly type: 'changed' }
  /** The engine is gone, and every call from now on fails. */
  | { readonly type: 'closed'; readonly reason: string };

export interface Call {
  readonly id: number;
  readonly method: keyof Engine;
  readonly args: readonly unknown[];
}

export type Reply =
  | { readonly type: 'result'; readonly id: number; readonly value: unknown }
  | { readonly type: 'failure'; readonly id: number; readonly message: string };

/** The most that one drop may send to `vbody view`. The static bench reads drops in place. */
export const MAX_UPLOAD_BYTES = 2 ** 30;
