import { groupBy, unique } from '../collect.js';
import type { Finding, Severity } from '../report.js';
import type { Fault, Rule } from '../rules/rule.js';
import { fileName, listed } from '../words.js';
import { describeStates } from './describe-states.js';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

const MAX_FIELDS = 3;

function toFinding(rule: Rule, faults: readonly Fault[]): Finding {
  const [{ file, line, message, fix, severity, near = [] }] = faults;
  const names = unique(faults.flatMap(({ name }) => name ?? []));
  const field = listed(unique(faults.flatMap((fault) => fault.field ?? [])), MAX_FIELDS);
  const looks = unique(faults.flatMap((fault) => fault.looks ?? []));
  const others = names.length > 1 ? ` Likewise ${listed(names.slice(1).map(fileName))}.` : '';
  return {
    code: rule.code,
    severity: severity ?? rule.severity,
    file,
    ...(line !== undefined && { line }),
    ...(field !== '' && { field }),
    message: message + others,
    fix: fix ?? rule.fix,
    names,
    near,
    items: unique(looks.map(({ item }) => item.name)),
    states: describeStates(looks),
  };
}

/** One finding for the faults that say the same of one place, whatever their state or name. */
export function mergeFaults(rule: Rule, faults: readonly Fault[]): Finding[] {
  const groups = groupBy(faults, ({ file, line, message, fix, severity, name }) =>
    JSON.stringify([file, line, severity, fix, name ? message.replaceAll(name, '') : message]),
  );
  return Array.from(groups.values(), (group) => toFinding(rule, group));
}
