import type { ItemLook } from '@v/resolver/internal';
import type { Severity } from '../report/report.js';
import type { Survey } from '../survey/survey.js';

/** What a rule found. Faults of one cause are merged later, whatever their `name`, `looks` or `file`. */
export type Fault = FaultBase &
  (NamedFault | { readonly name?: undefined; readonly cause?: undefined });

interface NamedFault {
  /** The name or path at fault. */
  readonly name: string | undefined;
  /** Tells the rule's faults apart: the kind, and whatever else the message states but the name. */
  readonly cause: string;
}

interface FaultBase {
  readonly file: string;
  readonly line?: number;
  readonly field?: string;
  readonly message: string;
  /** The rule's own when absent. */
  readonly fix?: string;
  /** The rule's own when absent. */
  readonly severity?: Severity;
  readonly near?: readonly string[];
  readonly looks?: readonly ItemLook[];
  /** Its cause has one fix, however few files show it. */
  readonly isOneFinding?: boolean;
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
