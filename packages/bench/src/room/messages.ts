// What floats over the picture to say that something is wrong, or under way.
import { html, nothing, type TemplateResult } from 'lit-html';
import { Info, TriangleAlert, X } from 'lucide';
import { button, icon, type Tone } from '../ui/controls.js';
import { describeFault } from '../ui/wording.js';
import type { Room } from './room.js';

const MOST_SHOWN = 3;

function banner(tone: Tone, content: unknown, action: unknown = nothing): TemplateResult {
  const isRemark = tone === 'accent';
  return html`<div class="banner" role=${isRemark ? 'note' : 'alert'}>
    <span data-tone=${tone}>${icon(isRemark ? Info : TriangleAlert)}</span>
    <div>${content}</div>
    ${action}
  </div>`;
}

function lines(texts: readonly string[]): TemplateResult {
  const more = texts.length - MOST_SHOWN;
  return html`${texts.slice(0, MOST_SHOWN).map((text) => html`<p>${text}</p>`)}
  ${
    more > 0
      ? html`<details>
          <summary>And ${more} more</summary>
          ${texts.slice(MOST_SHOWN).map((text) => html`<p>${text}</p>`)}
        </details>`
      : nothing
  }`;
}

function banners(room: Room): unknown {
  const { closed, held, problems, remarks } = room;
  if (closed) return banner('error', closed);
  const dismiss = (change: Parameters<Room['report']>[0]): TemplateResult =>
    button('Dismiss', () => room.report(change), { icon: X, look: 'icon-only' });
  return [
    held.length > 0
      ? banner(
          'warning',
          html`<strong>V is drawn from the last good files.</strong
            >${lines(held.map(describeFault))}`,
          button('Redraw anyway', () => room.reload(true)),
        )
      : nothing,
    problems.length > 0 ? banner('error', lines(problems), dismiss({ problems: [] })) : nothing,
    remarks.length > 0 ? banner('accent', lines(remarks), dismiss({ remarks: [] })) : nothing,
  ];
}

function progress({ isWorking, activity, shown }: Room): TemplateResult {
  const { label = 'Working', done, total } = activity ?? {};
  return html`<div class="progress ${isWorking ? 'on' : ''} ${shown ? '' : 'first'}" role="status">
    ${isWorking ? html`<span class="spinner"></span>${label}${total ? ` ${done}/${total}` : '…'}` : nothing}
  </div>`;
}

export const messages = (room: Room): TemplateResult =>
  html`<div class="messages">${banners(room)}${progress(room)}</div>`;
