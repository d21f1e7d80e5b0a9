import { groupBy, unique } from '@v/resolver/internal';
import type { Fault, Rule } from '../rules/rule.js';
import { fileName, listed } from '../words.js';
import { describeStates } from './describe-states.js';
import type { Finding, Severity } from './report.js';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

/** A message spells out at most so many other names or files. `names` and `files` hold them all. */
export const MAX_IN_MESSAGE = 6;
/** The same fault in more files than this has one cause, and is one finding. */
const MAX_SEPARATE_FILES = 3;
/** Likewise on more lines, or with more corrections, than this. */
const MAX_SEPARATE_FIXES = 6;

function others(names: readonly string[], noun: string): string {
  const short = names.map(fileName);
  return short.length > MAX_IN_MESSAGE
    ? `${short.length} other ${noun}, such as ${listed(short.slice(0, 2))}`
    : listed(short);
}

function toFinding(rule: Rule, faults: readonly Fault[]): Finding {
  const [{ file, line, message, fix, severity, near = [] }] = faults;
  const names = unique(faults.flatMap(({ name }) => name ?? []));
  const files = unique(faults.map((fault) => fault.file));
  const fields = unique(faults.flatMap((fault) => (fault.file === file && fault.field) || []));
  const field = fields.length > MAX_IN_MESSAGE ? fields[0] : listed(fields);
  const looks = unique(faults.flatMap((fault) => fault.looks ?? []));
  const sentences = [
    message,
    ...(names.length > 1 ? [`Likewise ${others(names.slice(1), 'names')}.`] : []),
    ...(files.length > 1 ? [`It also occurs in ${others(files.slice(1), 'files')}.`] : []),
  ];
  return {
    code: rule.code,
    severity: severity ?? rule.severity,
    file,
    ...(line !== undefined && { line }),
    ...(field !== '' && { field }),
    message: sentences.join(' '),
    fix: fix ?? rule.fix,
    files,
    names,
    near,
    items: unique(looks.map(({ item }) => item.name)),
    states: describeStates(looks),
  };
}

/** Splits faults by a key, unless that makes more than `most` groups. */
function splitUpTo(faults: Fault[], most: number, keyOf: (fault: Fault) => string): Fault[][] {
  const groups = [...groupBy(faults, keyOf).values()];
  return groups.length > most ? [faults] : groups;
}

/** One finding for the faults of one cause, whatever their state or name. */
export function mergeFaults(rule: Rule, faults: readonly Fault[]): Finding[] {
  // A fault with no name in it has nothing to vary, so only its repeats are merged.
  const causes = groupBy(
    faults,
    ({ severity, cause, message }) => `${severity ?? rule.severity} ${cause ?? message}`,
  );
  const split = (alike: Fault[]): Fault[][] =>
    splitUpTo(alike, MAX_SEPARATE_FIXES, ({ line, fix }) => `${line} ${fix}`).flatMap((part) =>
      splitUpTo(part, MAX_SEPARATE_FILES, ({ file }) => file),
    );
  return [...causes.values()]
    .flatMap((alike) => (alike[0].isOneFinding ? [alike] : split(alike)))
    .map((alike) => toFinding(rule, alike));
}
