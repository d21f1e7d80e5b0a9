import type { Note } from '@v/resolver';
import type { Severity } from '../report.js';
import type { Look, Sighting, Survey } from '../survey/survey.js';
import { renameTo } from '../words.js';

/** What a rule found. Equal faults, and those that differ only in `name`, are merged later. */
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
  readonly looks?: readonly Look[];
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
export const unlessLive = (isLive: boolean): Severity | undefined =>
  isLive ? undefined : 'warning';

export const SAVE_AGAIN = 'Save the file again from WolvenKit, or restore it from a copy.';

/** The fix that a note suggests by itself. */
function fixOf({ code, message, missing, near = [] }: Note): string | undefined {
  if (code === 'resource-broken') return SAVE_AGAIN;
  const isPath = missing !== undefined && message.includes(`${missing} does not exist`);
  if (near.length === 0) return isPath ? 'Ship that file, or correct the path.' : undefined;
  return near[0].includes('\\')
    ? renameTo(near)
    : `Change it to "${near[0]}", or rename that to match.`;
}

/** A file that is past this reader is no proof of a broken one. */
const PAST_READER = /version|limit|not supported|unsupported|decompress/;

/** One of the resolver's notes as a fault. */
export function faultOf({ note, looks, isLive }: Sighting): Fault {
  const { file = '', line, field, missing: name, near } = note;
  const message = note.message
    .replace(/ Did you mean .*\?$/, '')
    // The field names the parameter, so that one file missing from several is one finding.
    .replace(/, the \w+ of a material,/, ', which a material uses,');
  return {
    file,
    line,
    field,
    message,
    name,
    near,
    looks,
    fix: fixOf(note),
    severity: unlessLive(isLive && !(note.code === 'resource-broken' && PAST_READER.test(message))),
  };
}

/** The resolver's notes for a rule, as faults. */
export const notedFaults = (survey: Survey, code: string): Fault[] =>
  survey.noted(code).map(faultOf);
