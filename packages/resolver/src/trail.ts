import { FormatError } from '@v/formats';
import { didYouMean, nearNames } from './near-names.js';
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

/** A broken link: its note's code, and where the reference stands. */
export type Fault = Pick<Note, 'code' | 'file' | 'line' | 'field'>;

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

/** A sound resource of another kind, as opposed to bytes that are no resource at all. */
const isWrongClass = (error: unknown): error is FormatError =>
  error instanceof FormatError &&
  error.code === 'unknown-format' &&
  error.reason.startsWith('it holds');

/** The steps and notes of one chain, as it is followed. */
export class Trail {
  constructor(
    /** The item, option or part that notes concern. */
    readonly part?: string,
    readonly notes: Note[] = [],
    readonly steps: TraceStep[] = [],
    /** Near names cost a search through all names, which a survey of every item cannot afford. */
    private readonly suggests = true,
    private readonly depth = 0,
  ) {}

  /** The same trail, one level further down. */
  below(): Trail {
    return new Trail(this.part, this.notes, this.steps, this.suggests, this.depth + 1);
  }

  step(link: string, value: string, more?: Pick<TraceStep, 'from' | 'detail' | 'isPath'>): void {
    this.steps.push({ link, value, depth: this.depth, ...more });
  }

  note(fault: Omit<Note, 'message'>, message: string): void {
    this.notes.push({ ...fault, message, part: this.part });
  }

  /** Notes a name that is not among `known`, with the nearest that are. */
  missing(fault: Fault, message: string, missing: string, known: Iterable<string>): void {
    const near = this.suggests ? nearNames(missing, known) : [];
    this.note({ ...fault, missing, near }, message + didYouMean(near));
  }

  /** Notes why a resource could not be had. `link` says what it was needed as. */
  failed(link: string, path: string, fault: Fault, error: unknown): void {
    if (error instanceof MissingResource) {
      this.note({ ...fault, missing: path }, `The ${link} ${path} does not exist.`);
    } else if (isWrongClass(error)) {
      this.note(fault, `${path} cannot be a ${link}: ${error.reason}.`);
    } else {
      const cause = error instanceof Error ? error.message : String(error);
      this.note({ code: 'resource-broken', file: path }, `The ${link} cannot be read. ${cause}`);
    }
  }

  /** Follows one reference. When it is missing or broken, there is a note and no result. */
  async open<Value>(
    link: string,
    path: string,
    fault: Fault,
    read: (path: string) => Promise<Value> | Value,
  ): Promise<Value | undefined> {
    this.step(link, path, { isPath: true });
    try {
      return await read(path);
    } catch (error) {
      this.failed(link, path, fault, error);
      return undefined;
    }
  }
}
