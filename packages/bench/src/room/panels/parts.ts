// Pieces that several panels share.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { IconNode } from 'lucide';
import { icon, type Tone } from '../../ui/controls.js';

export function section(
  title: string,
  content: unknown,
  beside: unknown = nothing,
): TemplateResult {
  return html`<section class="section">
    <header>
      <h2>${title}</h2>
      ${beside}
    </header>
    ${content}
  </section>`;
}

/** A section that starts closed. */
export function folded(title: string, count: number, content: () => unknown): unknown {
  if (count === 0) return nothing;
  return html`<details class="section">
    <summary>
      <h2>${title}</h2>
      <span class="v-badge">${count}</span>
    </summary>
    ${content()}
  </details>`;
}

export function emptyState(shape: IconNode, title: string, text: string): TemplateResult {
  return html`<div class="empty">
    ${icon(shape)}<strong>${title}</strong>
    <p>${text}</p>
  </div>`;
}

/** A path that may wrap after any slash. */
export function path(text: string): TemplateResult {
  return html`<code>${text.split(/(?<=[\\/])/).map((piece) => html`${piece}<wbr />`)}</code>`;
}

/** Something that the reader must know before trusting what is beside it. */
export function notice(content: unknown, tone: Tone = 'accent'): TemplateResult {
  return html`<div class="notice" data-tone=${tone}><div>${content}</div></div>`;
}

export function link(label: string, onClick: () => unknown): TemplateResult {
  return html`<button type="button" class="link" @click=${() => onClick()}>${label}</button>`;
}

export function figures(
  all: readonly (readonly [label: string, amount: string, unit: string])[],
): TemplateResult {
  return html`<dl class="figures">
    ${all.map(
      ([label, amount, unit]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${amount} <small>${unit}</small></dd>
        </div>`,
    )}
  </dl>`;
}
