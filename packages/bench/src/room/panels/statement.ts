import type { Note, NoteBase } from '@v/body-plan';
import { html, nothing, type TemplateResult } from 'lit-html';
import { fileName, sentence } from '../../ui/wording.js';
import { path } from './parts.js';

/** A depot path, as the one captured group. */
const DEPOT_PATH = /((?<![^\s"(])[^\s"(\\]+\\[^\s"]*\.\w+)/;

type Fact = readonly [name: string, value: string | undefined];

interface Extras {
  readonly before?: unknown;
  readonly after?: unknown;
  readonly facts?: readonly Fact[];
}

/** A note or a finding as a sentence, with file names in place of paths. It opens to show those. */
export function statement(
  { code, message, file, line }: NoteBase & { readonly code: string },
  { before, after, facts = [] }: Extras = {},
): TemplateResult {
  const pieces = sentence(message).split(DEPOT_PATH);
  const paths = new Set(pieces.filter((piece, at) => at % 2 && piece !== file));
  const all: Fact[] = [
    ...[...paths].map((named): Fact => ['Path', named]),
    ['In', line ? `${file}:${line}` : file],
    ...facts,
    ['Code', code],
  ];
  return html`<details class="statement">
    <summary>
      ${before}
      ${pieces.map((piece, at) => (at % 2 ? html`<code>${fileName(piece)}</code>` : piece))}${after}
    </summary>
    <dl class="facts">
      ${all.map(([name, value]) =>
        value
          ? html`<dt>${name}</dt>
              <dd>${path(value)}</dd>`
          : nothing,
      )}
    </dl>
  </details>`;
}

export function noteRow(note: Note): TemplateResult {
  if (note.code !== 'not-in-sample') return statement(note);
  return statement(note, {
    after: html`<span class="fix">Give the room your game's folder to see them.</span>`,
    facts: note.lacks.map((lacked, at): Fact => [at === 0 ? 'Lacks' : '', lacked]),
  });
}
