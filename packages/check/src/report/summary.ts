import { counted } from '@v/body-plan/internal';
import { groupBy } from '@v/resolver/internal';
import { listed } from '../words.js';
import { SEVERITIES } from './merge-faults.js';
import type { CheckReport, Finding } from './report.js';

const NOUNS = { error: 'error', warning: 'warning', info: 'note' };
const MAX_ITEMS = 3;

/** The sentences that sum a report up: what was found, in what, and what was left unchecked. */
export function summarize({ counts, findings, unchecked, game }: CheckReport): string[] {
  const found = SEVERITIES.map((severity) =>
    counted(findings.filter((one) => one.severity === severity).length, NOUNS[severity]),
  );
  const {
    clipping = [],
    option = [],
    ...rest
  } = Object.fromEntries(groupBy(unchecked, ({ kind }) => kind));
  const references = Object.values(rest).flat().length;
  const whose = game === undefined ? 'the game or other mods' : 'frameworks';
  return [
    `${listed(found)}, from ${counted(counts.items, 'item')} in ${counted(counts.states, 'state')} and ${counted(counts.files, 'file')}.`,
    ...(counts.items === 0
      ? ['It makes no item, and no item at hand draws it, so no states were tried.']
      : []),
    ...(references > 0 ? [`Unchecked: ${counted(references, 'reference')} into ${whose}.`] : []),
    ...(option.length > 0
      ? [`Options that were not chosen or checked: ${listed(option.map(({ name }) => name))}.`]
      : []),
    ...(clipping.length > 0
      ? [`Clipping not measured: ${clipping.map(({ name }) => name).join('; ')}.`]
      : []),
  ];
}

/** Where a finding shows, in one short line. Empty for a fault in a file as such. */
export const affected = ({ items, states }: Finding): string =>
  items.length === 0
    ? ''
    : `${listed(items, MAX_ITEMS)}: ${states.slice(0, 2 * MAX_ITEMS).join('; ')}${states.length > 2 * MAX_ITEMS ? '; …' : ''}`;
