import type { Part } from '@v/body-plan';
import type { TraceStep } from '@v/resolver';
import { html, nothing, type TemplateResult } from 'lit-html';
import { MousePointerClick } from 'lucide';
import { type Choice, select } from '../../ui/controls.js';
import { fileName, sentence, signed } from '../../ui/wording.js';
import type { Desk } from '../desk.js';
import { describeWhatIf } from '../what-ifs.js';
import { emptyState, notice, path, section } from './parts.js';
import { noteRow } from './statement.js';

const DEEPEST_INDENT = 4;

function stepRow({ link, value, depth, from, detail }: TraceStep): TemplateResult {
  return html`<li style="--depth: ${Math.min(depth, DEEPEST_INDENT)}">
    <small>${link}</small>
    ${path(value)} ${from ? html`<small title=${from}>from ${fileName(from)}</small>` : nothing}
    ${detail ? html`<p>${sentence(detail)}</p>` : nothing}
  </li>`;
}

function summary(part: Part): TemplateResult {
  return html`<dl class="facts">
      <dt>Component</dt>
      <dd><code>${part.component}</code></dd>
      <dt>Appearance</dt>
      <dd><code>${part.meshAppearance}</code></dd>
      <dt>Score</dt>
      <dd>${signed(part.score)} (${part.layer})</dd>
      ${part.ruleMorphs.map(
        ({ morph, value }) =>
          html`<dt>Morph</dt>
            <dd><code>${morph}</code> at ${value}</dd>`,
      )}
    </dl>
    <ul class="reasons">
      ${part.reasons.map(({ message }) => html`<li>${sentence(message)}</li>`)}
    </ul>`;
}

export function tracePanel({ room }: Desk): TemplateResult {
  const { selected } = room.state;
  const part = room.parts.find(({ id }) => id === selected);
  const choices: Choice<string>[] = [
    { value: '', label: 'Pick a part' },
    ...(selected && !part ? [{ value: selected, label: room.labelOf({ owner: selected }) }] : []),
    ...room.parts.toReversed().map((one) => ({
      value: one.id,
      label: [...new Set([room.labelOf(one), one.component])].join(' · '),
    })),
  ];
  const tried = part && room.shown && describeWhatIf(room.shown.look, part.id);
  const picker = html`<div class="section">
    ${select('Part to trace', choices, selected, (id) => room.set({ selected: id }))}
    ${tried ? notice(html`<strong>What if:</strong> ${tried}. The files say otherwise.`) : nothing}
    ${part ? summary(part) : nothing}
  </div>`;
  if (!selected) {
    return html`${picker}${emptyState(MousePointerClick, 'Click anything on V', 'Its trace names each file behind it, and the archive that supplied it.')}`;
  }
  const { value, error, current } = room.readings.trace();
  return html`${picker} ${error ? html`<p class="section v-muted">${sentence(error)}</p>` : nothing}
  ${
    value?.notes.length && current ? section('Notes', room.fold(value.notes).map(noteRow)) : nothing
  }
  ${
    value
      ? section(
          'Links',
          html`<ol class="trace ${current ? '' : 'stale'}" aria-label="Trace">
            ${value.steps.map(stepRow)}
          </ol>`,
        )
      : nothing
  }`;
}
