import { depotHash } from '@v/formats';
import { cancelPoint, type Game, memo, type Note, type TraceStep } from '@v/resolver';
import type { ModFiles } from './mod-files.js';
import type { Look, Sighting } from './survey.js';

export interface CheckProgress {
  readonly step: 'items' | 'meshes' | 'clipping';
  readonly done: number;
  readonly total: number;
}

export interface WalkOptions {
  /** Stops the check, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: CheckProgress) => void;
}

/** What following a mod's links has come across so far. */
export class Walk {
  /** Every path that a live link leads to. */
  readonly reached = new Set<bigint>();
  readonly #paths = new Set<string>();
  readonly #sightings = new Map<string, { note: Note; looks: Look[]; isLive: boolean }>();
  readonly #mayCancel: () => Promise<void>;

  constructor(
    readonly game: Game,
    readonly files: ModFiles,
    private readonly options: WalkOptions,
  ) {
    this.#mayCancel = cancelPoint(options.signal);
  }

  get sightings(): Sighting[] {
    return [...this.#sightings.values()];
  }

  reach(path: string): void {
    if (this.#paths.has(path)) return;
    this.#paths.add(path);
    this.reached.add(depotHash(path));
    this.files.learn(path);
  }

  /** Keeps what one call of the resolver met. Equal notes become one, with all their looks. */
  record(
    trace: readonly TraceStep[],
    notes: readonly Note[],
    looks: readonly Look[],
    isLive = true,
  ): void {
    for (const { isPath, value } of trace) if (isPath && isLive) this.reach(value);
    for (const note of notes) {
      const key = [note.code, note.file, note.line, note.field, note.message].join('\n');
      const sighting = memo(this.#sightings, key, () => ({ note, looks: [], isLive }));
      sighting.isLive ||= isLive;
      for (const look of looks) sighting.looks.push(look);
    }
  }

  /** Reports progress, and lets an abort through. */
  pause(step: CheckProgress['step'], done: number, total: number): Promise<void> {
    this.options.onProgress?.({ step, done, total });
    return this.#mayCancel();
  }
}
