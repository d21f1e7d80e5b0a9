import type { ItemLook } from '@v/resolver/internal';
import type { Severity } from '../report/report.js';
import type { Survey } from '../survey/survey.js';

/** What a rule found. Faults that differ only in `name`, `looks` or `file` are merged later. */
export interface Fault {
  readonly file: string;
  readonly line?: number;
  readonly field?: string;
  readonly message: string;
  /** The rule's own when absent. */
  readonly fix?: string;
  /** The rule's own when absent. */
  readonly severity?: Severity;
  /** The name or path at fault, as the message spells it. */
  readonly name?: string;
  readonly near?: readonly string[];
  readonly looks?: readonly ItemLook[];
}

export interface Rule {
  readonly code: string;
  /** The worst that it reports. */
  readonly severity: Severity;
  /** What it looks for, as the manual lists it. */
  readonly summary: string;
  readonly fix: string;
  find(survey: Survey): Iterable<Fault> | AsyncIterable<Fault>;
}

/** Lowers an error to a warning where nothing is known to show it. */
export const warningUnless = (isUsed: boolean): Severity | undefined =>
  isUsed ? undefined : 'warning';
