import type { Finding, Severity } from '@v/check';
import { html, nothing, type TemplateResult } from 'lit-html';
import { CircleCheck } from 'lucide';
import type { Checked } from '../../engine/api.js';
import { badge, type Tone } from '../../ui/controls.js';
import { fileName } from '../../ui/wording.js';
import type { Desk } from '../desk.js';
import type { ModCheck } from '../mod-check.js';
import type { Room } from '../room.js';
import { emptyState, section } from './parts.js';
import { statement } from './statement.js';

const SEVERITIES: Record<Severity, { readonly label: string; readonly tone?: Tone }> = {
  error: { label: 'Error', tone: 'error' },
  warning: { label: 'Warning', tone: 'warning' },
  info: { label: 'Hint' },
};
const MOST_LISTED = 200;

/** The errors and warnings of every mod, for the tab's badge. */
export function faultBadge(room: Room): unknown {
  const { value = [], current } = room.readings.checks();
  if (!current)
    return room.catalog ? html`<span class="v-badge" title="Checking">…</span>` : nothing;
  const findings = value.flatMap(({ report }) => report?.findings ?? []);
  const faults = findings.filter(({ severity }) => severity !== 'info');
  const worst = faults.some(({ severity }) => severity === 'error') ? 'error' : 'warning';
  return faults.length > 0 ? badge(faults.length, worst) : nothing;
}

function findingRow(finding: Finding): TemplateResult {
  const { label, tone } = SEVERITIES[finding.severity];
  const { file, line, files } = finding;
  const more = files.length > 1 ? ` and ${files.length - 1} more` : '';
  return statement(finding, {
    before: html`<span class="where" title=${file}>
      ${badge(label, tone)}<code class="v-clipped"
        >${fileName(file)}${line ? `:${line}` : ''}${more}</code
      >
    </span>`,
    after: html`<span class="fix">${finding.fix}</span>`,
    facts: [
      ['Also in', files.slice(1).map(fileName).join(', ')],
      ['Field', finding.field],
      ['States', finding.states.join('; ')],
      ['Items', finding.items.join(', ')],
    ],
  });
}

function reportBody(report: Checked): TemplateResult {
  const more = report.findings.length - MOST_LISTED;
  return html`<p class="v-muted">${report.summary.join(' ')}</p>
    ${report.findings.slice(0, MOST_LISTED).map(findingRow)}
    ${more > 0 ? html`<p class="v-muted">${more} more. <code>vbody check</code> lists them all.</p>` : nothing}`;
}

const modSection = ({ mod, report, skipped }: ModCheck): TemplateResult =>
  section(mod, report ? reportBody(report) : html`<p class="v-muted">${skipped}</p>`);

export function findingsPanel({ room }: Desk): TemplateResult {
  const { value, current } = room.readings.checks();
  if (!value) return html`<p class="section v-muted">Checking…</p>`;
  if (value.length > 0)
    return html`<div class=${current ? '' : 'stale'}>${value.map(modSection)}</div>`;
  return emptyState(
    CircleCheck,
    'No mod to check',
    'Drop a mod here, and it is checked in every variant, gender, body and camera.',
  );
}
