import type { Note } from '@v/resolver';
import { html, nothing } from 'lit-html';
import { CircleCheck } from 'lucide';
import { fileName } from '../../ui/wording.js';
import type { Desk } from '../desk.js';
import type { Room } from '../room.js';
import { emptyState, section } from './parts.js';
import { noteRow } from './statement.js';

/** A broken install can give thousands, and `vbody plan` is the place for those. */
const MOST_LISTED = 200;

function groupBySubject(room: Room, notes: readonly Note[]): Map<string, Note[]> {
  const parts = new Map(room.plan?.parts.map((part) => [part.id, part]));
  const groups = new Map<string, Note[]>();
  for (const note of notes) {
    const part = parts.get(note.part ?? '');
    const about = part ?? (note.part && room.items.has(note.part) && { owner: note.part });
    const other = note.code === 'not-in-sample' ? 'The sample stands in' : 'This V';
    const subject = about ? room.labelOf(about) : fileName(note.file ?? other);

    groups.set(subject, [...(groups.get(subject) ?? []), note]);
  }
  return groups;
}

export function notesPanel({ room }: Desk): unknown {
  const { notes } = room;
  if (notes.length === 0) {
    return emptyState(CircleCheck, 'No notes', 'Every file behind this V was found and read.');
  }
  const groups = groupBySubject(room, notes.slice(0, MOST_LISTED));
  const more = notes.length - MOST_LISTED;
  return html`${[...groups].map(([subject, own]) => section(subject, own.map(noteRow)))}
  ${more > 0 ? html`<p class="section v-muted">${more} more. <code>vbody plan</code> lists them all.</p>` : nothing}`;
}
