import type { NoteBase } from '@v/body-plan';
import { FormatError } from '@v/formats';
import { didYouMean, nearNames } from './near-names.js';
import type { BrokenLink, LinkCode, LinkNote } from './note-codes.js';
import type { Note } from './notes.js';

/** One link in the chain from a choice or an item to what is drawn. */
export interface TraceStep {
  /** What the link is, such as `factory` or `definition`. */
  readonly link: string;
  readonly value: string;
  /** How far below the chain's start it lies. */
  readonly depth: number;
  /** The value is a depot path. */
  readonly isPath?: boolean;
  /** The winning archive, or the file and line that set the value. */
  readonly from?: string;
  /** Why it is so: a fallback, a patch, the archives that lost. */
  readonly detail?: string;
}

/** Where a reference stands, and the code of the note that it gets if it is broken. */
export interface Reference
  extends Pick<NoteBase, 'file' | 'line' | 'field'>, Pick<BrokenLink, 'path'> {
  readonly code: LinkCode;
}

type WithoutMessage<Each> = Each extends Note ? Omit<Each, 'message'> : never;

/** No archive holds a resource. */
export class MissingResource extends Error {
  override readonly name = 'MissingResource';
  readonly code = 'resource-missing';
  readonly path: string;

  constructor(path: string) {
    super(`${path} does not exist`);
    this.path = path;
  }
}

/** Records the steps and notes of one chain, as it is followed. */
export class Tracer {
  constructor(
    /** The item, option or part that notes concern. */
    readonly part?: string,
    readonly notes: Note[] = [],
    readonly steps: TraceStep[] = [],
    /** Near names cost a search through all names, which a survey of every item cannot afford. */
    private readonly suggests = true,
    private readonly depth = 0,
  ) {}

  /** The same tracer, one level further down. */
  below(): Tracer {
    return new Tracer(this.part, this.notes, this.steps, this.suggests, this.depth + 1);
  }

  step(link: string, value: string, more?: Pick<TraceStep, 'from' | 'detail' | 'isPath'>): void {
    this.steps.push({ link, value, depth: this.depth, ...more });
  }

  note(fields: WithoutMessage<Note>, message: string): void {
    this.notes.push({ ...fields, message, part: this.part });
  }

  /** Notes a reference that cannot be followed. */
  broken(
    reference: Reference,
    link: BrokenLink & Pick<Note, 'missing' | 'near'>,
    message: string,
  ): void {
    this.notes.push({ ...reference, ...link, message, part: this.part } as LinkNote);
  }

  /** Notes a name that is not among `known`, with the nearest that are. */
  missing(reference: Reference, reason: string, missing: string, known: Iterable<string>): void {
    const near = this.suggests ? nearNames(missing, known) : [];
    this.broken(reference, { cause: 'no-name', missing, near, reason }, reason + didYouMean(near));
  }

  /** Notes why a resource could not be had. `link` says what it was needed as. */
  failed(link: string, path: string, reference: Reference, error: unknown): void {
    if (error instanceof MissingResource) {
      this.broken(
        reference,
        { cause: 'no-file', missing: path },
        `The ${link} ${path} does not exist.`,
      );
    } else if (error instanceof FormatError && error.code === 'wrong-kind') {
      this.broken(
        reference,
        { cause: 'wrong-kind', path },
        `${path} cannot be a ${link}: ${error.reason}.`,
      );
    } else {
      this.unreadable(link, path, error);
    }
  }

  /** Notes a file that exists and does not decode. */
  unreadable(link: string, file: string, error: unknown): void {
    const text = error instanceof Error ? error.message : String(error);
    const cause =
      error instanceof FormatError ? { error: error.code, reason: error.reason } : { reason: text };
    this.note({ code: 'resource-broken', file, ...cause }, `The ${link} cannot be read. ${text}`);
  }

  /** Follows one reference. When it is missing or broken, there is a note and no result. */
  async open<Value>(
    link: string,
    path: string,
    reference: Reference,
    read: (path: string) => Promise<Value> | Value,
  ): Promise<Value | undefined> {
    this.step(link, path, { isPath: true });
    try {
      return await read(path);
    } catch (error) {
      this.failed(link, path, reference, error);
      return undefined;
    }
  }
}
