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
  /** What `remove` takes. Only what was dropped can be removed. */
  readonly id?: string;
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

/** After files changed: V as she is now, or why the last picture should stay. */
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
  /** A loose file is a body, which V's own would hide. */
  readonly bringsBody: boolean;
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
  /** Reads the sources again, then dresses. */
  refresh(look: Look): Promise<Refreshed>;
  measure(look: Look, pose?: Pose): Promise<Clipping>;
  /** Every link behind one part. */
  trace(look: Look, partId: string): Promise<Explanation>;
  /** Every link behind a record, a creator option or a depot path. */
  explain(look: Look, thing: string): Promise<Explanation>;
  exportGlb(
    look: Look,
    clip: string | null,
  ): Promise<{ bytes: Uint8Array; notes: readonly Note[] }>;
  /** The faults of one of the mods among the sources. */
  check(mod: string): Promise<Checked>;
  /** Mounts mods, a save, loose meshes or a game folder, over what is there. */
  add(files: readonly DroppedFile[]): Promise<Added>;
  remove(sourceId: string): Promise<void>;
}

export type EngineEvent =
  | { readonly type: 'activity'; readonly activity: Activity }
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
