// The report of a workshop job, and its download.
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { Download } from 'lucide';
import {
  isWearable,
  type Made,
  type MadeIcon,
  type MeshOutcome,
} from '../../engine/making/order.js';
import { badge, button, toggle } from '../../ui/controls.js';
import { counted, fileName, spaced } from '../../ui/wording.js';
import { JOBS } from '../jobs.js';
import type { Room } from '../room.js';
import { figures, folded, link, notice, path, section } from './parts.js';
import { noteRow } from './statement.js';

function figuresOf({ clipping, maxMoveMm, maxOffsetMm, joints }: MeshOutcome): string {
  if (clipping)
    return `${clipping.before} → ${clipping.after} cm² of skin shows; moved up to ${maxMoveMm} mm`;
  if (joints)
    return `${counted(joints.count, 'joint')}: ${joints.added.length} added, ${joints.removed.length} removed`;
  return maxOffsetMm === undefined ? 'Written' : `Squeezed by up to ${maxOffsetMm} mm`;
}

function meshRow(mesh: MeshOutcome): TemplateResult {
  const { status } = mesh;
  const outcome =
    status === 'written'
      ? html`<small>${figuresOf(mesh)}</small>`
      : html`<span>${badge(spaced(status), status === 'skipped' ? 'warning' : undefined)}</span>`;
  return html`<li><code title=${mesh.path}>${fileName(mesh.path)}</code>${outcome}</li>`;
}

const dataUrl = (png: Uint8Array): string =>
  `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''))}`;

function iconGrid(room: Room, icons: readonly MadeIcon[]): unknown {
  const tile = ({ record, gender, png }: MadeIcon): TemplateResult => {
    const name = [room.labelOf({ owner: record }), room.variants.get(record), gender]
      .filter(Boolean)
      .join(', ');
    return html`<li><img src=${dataUrl(png)} alt=${name} title=${name} /></li>`;
  };
  if (icons.length === 0) return nothing;
  return html`<ul class="icons" aria-label="Icons">
    ${guard([icons], () => icons.map(tile))}
  </ul>`;
}

/** The skin that shows through the refitted meshes, summed. */
function totals(written: readonly MeshOutcome[]): unknown {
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

function delivery(room: Room, made: Made): TemplateResult {
  const { file, order } = made;
  const { see } = JOBS[order.job];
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
    ${isWearable(made) ? toggle('Show the original beside it', making.sideBySide, (on) => making.compare(on), see) : nothing}`;
}

export function madeSections(room: Room, made: Made): TemplateResult {
  const { order, file, meshes, icons, paths } = made;
  const written = meshes.filter(({ status }) => status === 'written');
  const skipped = meshes.filter(({ status }) => status === 'skipped').length;
  const notes = room.fold(made.notes);
  const amount =
    icons.length > 0 ? counted(icons.length, 'picture') : counted(written.length, 'mesh', 'meshes');
  const title = `${JOBS[order.job].name}: ${file ? amount : 'nothing was made'}`;
  const list = (label: string, rows: readonly unknown[]): TemplateResult =>
    html`<ul class="statements" aria-label=${label}>
      ${rows}
    </ul>`;
  return html`${section(
    title,
    html`${totals(written)}${iconGrid(room, icons)}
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
