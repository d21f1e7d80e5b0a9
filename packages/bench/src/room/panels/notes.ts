import type { Note } from '@v/resolver';
import { html, nothing, type TemplateResult } from 'lit-html';
import { CircleCheck } from 'lucide';
import { sentence } from '../../ui/wording.js';
import type { Desk } from '../desk.js';
import type { Room } from '../room.js';
import { emptyState, path, section } from './parts.js';

/** A broken install can give thousands, and `vbody doctor` is the place for those. */
const MOST_LISTED = 200;

export const place = ({ file, line }: Pick<Note, 'file' | 'line'>): unknown =>
  file ? html`<span class="v-muted">${path(line ? `${file}:${line}` : file)}</span>` : nothing;

export function noteList(room: Room, notes: readonly Note[]): TemplateResult {
  const { parts } = room;
  const row = (note: Note): TemplateResult => {
    const part = parts.find(({ id }) => id === note.part);
    const about = note.part && room.labelOf(part ?? { owner: note.part });
    return html`<li title=${note.code}>
      ${about ? html`<strong>${about}</strong>` : nothing}
      <p>${sentence(note.message)}</p>
      ${note.file && note.message.includes(note.file) ? nothing : place(note)}
    </li>`;
  };
  const more = notes.length - MOST_LISTED;
  return html`<ul class="statements">
    ${notes.slice(0, MOST_LISTED).map(row)}
    ${more > 0 ? html`<li class="v-muted">${more} more. <code>vbody plan</code> lists them all.</li>` : nothing}
  </ul>`;
}

export function notesPanel({ room }: Desk): TemplateResult {
  const { notes } = room;
  if (notes.length === 0) {
    return emptyState(CircleCheck, 'No notes', 'Every file behind this V was found and read.');
  }
  return section('About this V', noteList(room, notes));
}
