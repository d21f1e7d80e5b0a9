import { depotHash, FormatError } from '@v/formats';
import type { Game, Note, TraceStep } from '@v/resolver';
import { cancelPoint, ifReadable, type ItemLook, memo, type ModFiles } from '@v/resolver/internal';
import { isGamePath } from '../game-facts.js';

export interface CheckProgress {
  readonly step: 'items' | 'meshes' | 'clipping';
  readonly done: number;
  readonly total: number;
}

export interface ProgressOptions {
  /** Stops the check, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: CheckProgress) => void;
}

/** One of the resolver's notes, with the item states that gave it. */
export interface CollectedNote {
  readonly note: Note;
  readonly looks: readonly ItemLook[];
  /** False for a file or an appearance that nothing is known to use. */
  readonly isUsed: boolean;
  /** The file that it misses may well be the game's or another mod's. */
  readonly isUncertain?: boolean;
}

/** The hashes of the paths that a mod's files refer to. */
export interface References {
  /** From the mod's items, options, replacements and `.xl` files. */
  readonly used: ReadonlySet<bigint>;
  /** From any file, even one that nothing uses. */
  readonly all: ReadonlySet<bigint>;
}

/** Gathers the paths and notes that come up as a mod's links are followed. */
export class Collector {
  readonly references = { used: new Set<bigint>(), all: new Set<bigint>() };
  /** Whether each path seen so far is used. It saves hashing a path twice. */
  readonly #paths = new Map<string, boolean>();
  readonly #notes = new Map<string, { note: Note; looks: ItemLook[]; isUsed: boolean }>();
  readonly #mayCancel: () => Promise<void>;

  constructor(
    readonly game: Game,
    readonly files: ModFiles,
    private readonly options: ProgressOptions,
  ) {
    this.#mayCancel = cancelPoint(options.signal);
  }

  get notes(): CollectedNote[] {
    return [...this.#notes.values()];
  }

  addPath(path: string, isUsed = true): void {
    const wasUsed = this.#paths.get(path);
    if (wasUsed || wasUsed === isUsed) return;
    this.#paths.set(path, isUsed);
    const hash = depotHash(path);
    if (isUsed) this.references.used.add(hash);
    this.references.all.add(hash);
    this.files.learn(path);
  }

  addTrace(trace: readonly TraceStep[], isUsed = true): void {
    for (const { isPath, value } of trace) if (isPath) this.addPath(value, isUsed);
  }

  /** Equal notes become one, with the looks of all. */
  addNote(note: Note, isUsed = true, looks: readonly ItemLook[] = []): void {
    const key = [note.code, note.file, note.line, note.field, note.message].join('\n');
    const collected = memo(this.#notes, key, () => ({
      note,
      looks: [],
      isUsed,
    }));
    collected.isUsed ||= isUsed;
    for (const look of looks) collected.looks.push(look);
  }

  /** Whether something that is drawn leads to a file. The game itself loads its replacements. */
  isUsed(path: string): boolean {
    return this.references.used.has(depotHash(path)) || isGamePath(path);
  }

  /** A reader's result. A file that does not decode leaves a note instead. */
  async read<Value>(file: string, read: Promise<Value>): Promise<Value | undefined> {
    try {
      return await read;
    } catch (error) {
      if (!(error instanceof FormatError)) return ifReadable(read);
      const { code, reason } = error;
      const message = `It cannot be read: ${reason}.`;
      this.addNote(
        { code: 'resource-broken', file, error: code, reason, message },
        this.isUsed(file),
      );
      return undefined;
    }
  }

  /** Reports progress, and lets an abort through. */
  pause(step: CheckProgress['step'], done: number, total: number): Promise<void> {
    this.options.onProgress?.({ step, done, total });
    return this.#mayCancel();
  }
}
