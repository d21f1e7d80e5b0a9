import type { Note } from '@v/body-plan';
import type { Decompress } from '@v/formats';
import type { InstallSources, SourceEntry } from '@v/resolver';

/**
 * A `.mesh`, a `.glb`, a folder of them, or a body mod. Text is `female` or `male` for the game's
 * own body, or else the tag of the body mod that is installed.
 */
export type BodyInput = SourceEntry | string;

/** A mod that a mod manager installs, or loose files for a WolvenKit project. */
export type AddOnLayout = 'packed' | 'project';

export interface JobProgress {
  /** For people, such as `Refitting`. */
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

/** What every job takes. */
export interface JobOptions {
  /** A `.mesh`, a `.glb`, or a mod in any form. It is never written to. */
  readonly input: SourceEntry;
  /** The game and any other mods. They give the game's bodies, and what the input builds on. */
  readonly sources?: InstallSources;
  /** `packed` when absent. */
  readonly layout?: AddOnLayout;
  readonly decompress?: Decompress;
  /** Stops the job between two meshes. It then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: JobProgress) => void;
}

/** What became of one mesh. */
export interface MeshReport {
  /** Its depot path in a mod; the name of a lone file. */
  readonly source: string;
  /** The result's depot path or name. */
  readonly path: string;
  /** An `unchanged` mesh needed no edit. For a `kept` or `skipped` one, a note says why. */
  readonly status: 'written' | 'unchanged' | 'kept' | 'skipped';
}

export interface JobResult<Report extends MeshReport = MeshReport> {
  /** By relative path, with `/`. Each has been read back and verified. Empty if nothing changed. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly meshes: readonly Report[];
  readonly notes: readonly Note[];
}
