import { LEAST_AREA_CM2 } from '../rules/garments/clips.js';
import { toMatrix } from './matrix.js';
import { MAX_IN_MESSAGE, SEVERITIES } from './merge-faults.js';
import type { CheckReport, ClippingCell, Finding } from './report.js';
import { STYLES } from './styles.js';
import { summarize } from './summary.js';

const HEADINGS = { error: 'Errors', warning: 'Warnings', info: 'Notes' };

class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'object') return content.map(render).join('');
  return content === false
    ? ''
    : String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Markup in which every value is text, unless it is markup itself. */
const markup = (strings: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(String.raw({ raw: strings }, ...values.map(render)));

/** A whole list. A long one folds, so that it does not bury the next finding. */
function list(label: string, entries: readonly string[]): Markup {
  const title = `${label} (${entries.length})`;
  return entries.length <= MAX_IN_MESSAGE
    ? markup`<p class="soft">${label}: ${entries.join('; ')}</p>`
    : markup`<details><summary>${title}</summary><ul>${entries.map((entry) => markup`<li><code>${entry}</code></li>`)}</ul></details>`;
}

function findingCard(finding: Finding): Markup {
  const { code, severity, file, line, field, message, fix, files, names, items, states } = finding;
  const lists = [
    // A short list is spelt out in the message already.
    files.length > MAX_IN_MESSAGE + 1 && list('Files', files),
    names.length > MAX_IN_MESSAGE + 1 && list('Names', names),
    items.length > 0 && list('Items', items),
    states.length > 0 && list('States', states),
  ];
  return markup`<article class="${severity}"><h3>${code}</h3>
<div class="place">${file}${line !== undefined && `:${line}`}${field !== undefined && ` · ${field}`}</div>
<p>${message}</p><p><b>Fix:</b> ${fix}</p>${lists}</article>\n`;
}

function matrixCell(cell: ClippingCell | undefined): Markup {
  if (!cell?.areaCm2) return markup`<td class="number soft">${cell ? 0 : ''}</td>`;
  const tone = cell.areaCm2 >= LEAST_AREA_CM2 ? ' clips' : '';
  return markup`<td class="number${tone}">${cell.areaCm2} cm²<small>${cell.depthMm} mm</small></td>`;
}

function matrixTable(cells: readonly ClippingCell[]): Markup {
  const { poses, rows } = toMatrix(cells);
  return markup`<h2>Clipping</h2><p class="soft">Visible area and greatest depth, after masks and garment support.</p>
<div class="scroll"><table><tr><th>Layers</th><th>Body</th>${poses.map((pose) => markup`<th class="number">${pose}</th>`)}</tr>
${rows.map((row) => markup`<tr><td>${row.pair}<small>${row.items}</small></td><td>${row.body}</td>${row.cells.map(matrixCell)}</tr>\n`)}</table></div>`;
}

/** A report as one HTML page, which loads nothing and runs no script. */
export function toHtml(report: CheckReport): string {
  const { mod, findings, unchecked, clipping = [] } = report;
  const sections = SEVERITIES.map((severity) => {
    const own = findings.filter((finding) => finding.severity === severity);
    return own.length > 0 && markup`<h2>${HEADINGS[severity]}</h2>\n${own.map(findingCard)}`;
  });
  const left = unchecked.map(
    ({ kind, name }) => markup`<div><span class="soft">${kind}</span> <code>${name}</code></div>\n`,
  );
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${mod}: vbody check</title><style>${new Markup(STYLES)}</style>
<h1>${mod}</h1>${summarize(report).map((sentence) => markup`<p class="soft">${sentence}</p>`)}
${sections}${clipping.length > 0 && matrixTable(clipping)}
${left.length > 0 && markup`<h2>Unchecked</h2><details><summary>${left.length} that the files at hand cannot decide</summary>${left}</details>`}
</html>\n`.text;
}
