// The report of a workshop job, and its download.
import { html, nothing, type TemplateResult } from 'lit-html';
import { Download } from 'lucide';
import type { Made } from '../../engine/making/order.js';
import { badge, button, toggle } from '../../ui/controls.js';
import { counted, fileName, spaced } from '../../ui/wording.js';
import { JOBS } from '../jobs.js';
import type { Room } from '../room.js';
import { figures, folded, link, notice, path, section } from './parts.js';
import { noteRow } from './statement.js';

type MeshRow = Made['meshes'][number];

function meshRow({ path: depotPath, status, clipping, maxMoveMm }: MeshRow): TemplateResult {
  const outcome =
    status === 'written' && clipping
      ? html`<small
          >${clipping.before} → ${clipping.after} cm² of skin shows; moved up to ${maxMoveMm}
          mm</small
        >`
      : html`<span>${badge(spaced(status), status === 'skipped' ? 'warning' : undefined)}</span>`;
  return html`<li><code title=${depotPath}>${fileName(depotPath)}</code>${outcome}</li>`;
}

/** The skin that shows through the refitted meshes, summed. */
function totals(written: readonly MeshRow[]): unknown {
  const measured = written.flatMap(({ clipping }) => clipping ?? []);
  if (measured.length === 0) return nothing;
  const sum = (key: 'before' | 'after' | 'original'): string =>
    measured.reduce((total, clipping) => total + clipping[key], 0).toFixed(1);
  return html`${figures([
      ['Before', sum('before'), 'cm²'],
      ['After', sum('after'), 'cm²'],
    ])}
    <p class="v-muted">
      Skin that shows through each mesh alone, in the bind pose, summed. On their own body it is
      ${sum('original')} cm².
    </p>`;
}

function delivery(room: Room, { file, order }: Made): TemplateResult {
  const { making } = room;
  const isAddOn = file?.endsWith('.zip');
  const use =
    order.layout === 'project' ? 'Unpack it into the project.' : 'Install it beside the original.';
  return html`<div class="start">
      ${button(isAddOn ? 'Download the add-on' : 'Download the file', () => making.download(), { icon: Download, look: 'primary' })}
    </div>
    <p class="v-muted">
      <code>${file}</code>. ${isAddOn ? use : nothing} The game has not loaded it yet, so try it on
      a save that you can spare.
    </p>
    ${toggle('Show the original beside it', making.sideBySide, (on) => making.compare(on))}`;
}

export function madeSections(room: Room, made: Made): TemplateResult {
  const { order, file, meshes, paths } = made;
  const written = meshes.filter(({ status }) => status === 'written');
  const skipped = meshes.filter(({ status }) => status === 'skipped').length;
  const notes = room.fold(made.notes);
  const title = `${JOBS[order.job].name}: ${file ? counted(written.length, 'mesh', 'meshes') : 'nothing was made'}`;
  const list = (label: string, rows: readonly unknown[]): TemplateResult =>
    html`<ul class="statements" aria-label=${label}>
      ${rows}
    </ul>`;
  return html`${section(
    title,
    html`${totals(written)}
    ${skipped > 0 ? notice(`${counted(skipped, 'mesh was', 'meshes were')} left out. The notes say why.`, 'warning') : nothing}
    ${file ? delivery(room, made) : nothing}`,
    link('Discard', () => room.making.discard()),
  )}
  ${notes.length > 0 ? section('Notes', notes.map(noteRow)) : nothing}
  ${folded('Meshes', meshes.length, () => list('Meshes', meshes.map(meshRow)))}
  ${folded('In the download', paths.length, () =>
    list(
      'In the download',
      paths.map((one) => html`<li>${path(one)}</li>`),
    ),
  )}`;
}
