import { normalizeDepotPath } from '@v/formats/internal';
import { groupBy, unique } from '@v/resolver/internal';
import type { Fault, Rule } from '../rules/rule.js';

export type FaultsByRule = ReadonlyMap<Rule, readonly Fault[]>;

/** So many paths that moved alike are no coincidence. */
const LEAST_PATHS = 3;
/** The rules that fault a file only because nothing refers to it where it now lies. */
const UNREFERENCED = ['factory-unregistered', 'mesh-no-appearances'];

interface Moved {
  readonly rule: Rule;
  readonly fault: Fault;
  /** The folder that the path names, and the one in which the file lies. Each ends in a backslash. */
  readonly from: string;
  readonly to: string;
}

function toMoved(rule: Rule, fault: Fault): Moved | [] {
  const [from, to] = [fault.name, fault.near?.[0]].map((path = '') =>
    normalizeDepotPath(path).split('\\'),
  );
  if (from.pop() !== to.pop()) return [];
  while (from.length > 1 && to.length > 1 && from.at(-1) === to.at(-1)) {
    from.pop();
    to.pop();
  }
  if (from.length === 0 || to.length === 0) return [];
  return { rule, fault, from: `${from.join('\\')}\\`, to: `${to.join('\\')}\\` };
}

const isError = ({ rule, fault }: Moved): boolean => (fault.severity ?? rule.severity) === 'error';

/**
 * A renamed folder breaks every link into it. The faults of all rules that it explains become one
 * cause, under the rule of the first error. `paths` are the mod's files.
 */
export function foldRenamedFolders(found: FaultsByRule, paths: readonly string[]): FaultsByRule {
  const moves = [...found].flatMap(([rule, faults]) =>
    faults.flatMap((fault) => toMoved(rule, fault)),
  );
  let folded = found;
  for (const alike of groupBy(moves, ({ from, to }) => `${from} ${to}`).values()) {
    // With no error among them, the paths may well be another mod's.
    const error = alike.find(isError);
    if (!error) continue;
    const { from, to, rule: host, fault: worst } = error;
    const count = unique(alike.map(({ fault }) => fault.name)).length;
    if (count < LEAST_PATHS || paths.some((path) => path.startsWith(from))) continue;
    const isUnder = (path: string, folder: string): boolean =>
      normalizeDepotPath(path).startsWith(folder);
    const isLink = ({ name = '' }: Fault): boolean =>
      isUnder(name, from) && paths.includes(to + normalizeDepotPath(name).slice(from.length));
    const isOrphan = ({ code }: Rule, { name, file }: Fault): boolean =>
      UNREFERENCED.includes(code) && isUnder(name ?? file, to);
    const links = unique([worst, ...[...folded.values()].flat().filter(isLink)]).map(
      ({ file, name, near, looks }): Fault => ({
        file,
        name,
        near,
        looks,
        cause: `renamed ${from}`,
        isOneFinding: true,
        severity: worst.severity,
        message: `The mod's paths lead into ${from}, and its files lie in ${to}: ${name} does not exist.`,
        fix: `Rename the folder ${to} to ${from}, or change every path that leads into it.`,
      }),
    );
    folded = new Map(
      Array.from(folded, ([rule, faults]) => [
        rule,
        [
          ...(rule === host ? links : []),
          ...faults.filter((fault) => !isLink(fault) && !isOrphan(rule, fault)),
        ],
      ]),
    );
  }
  return folded;
}
