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

/** The paths that links lead to, by hash. */
export interface Reach {
  /** From the mod's items, options, replacements and `.xl` files. */
  readonly live: ReadonlySet<bigint>;
  /** From any file, even one that nothing uses. */
  readonly named: ReadonlySet<bigint>;
}

/** What following a mod's links has come across so far. */
export class Walk {
  readonly reached = { live: new Set<bigint>(), named: new Set<bigint>() };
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

  reach(path: string, isLive = true): void {
    if (this.#paths.has(path)) return;
    if (isLive) this.#paths.add(path);
    if (isLive) this.reached.live.add(depotHash(path));
    this.reached.named.add(depotHash(path));
    this.files.learn(path);
  }

  /** Keeps what one call of the resolver met. Equal notes become one, with all their looks. */
  record(
    trace: readonly TraceStep[],
    notes: readonly Note[],
    looks: readonly Look[],
    isLive = true,
  ): void {
    for (const { isPath, value } of trace) if (isPath) this.reach(value, isLive);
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
