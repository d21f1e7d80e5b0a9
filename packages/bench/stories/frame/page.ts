import { HEAT_COLORS } from '@v/renderer';
import { html, nothing, type TemplateResult } from 'lit-html';
import { Copy, RotateCcw, Scan } from 'lucide';
import { button, icon, millimetres } from '../../src/ui/index.js';
import { HEAT_RANGE } from './camera.js';
import type { Control } from './controls.js';
import { BASES } from './rule.js';
import type { Session } from './session.js';
import type { Shot } from './shot.js';
import { highlighted, snippetFor } from './snippet.js';
import { prose } from './tables.js';
import './story.css';

export interface Heading {
  readonly group: string;
  readonly name: string;
}

const COPIED_MS = 1500;

async function copy(code: string, control: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    control.dataset.result = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(control.closest('.snippet')!.querySelector('pre')!);
    control.dataset.result = 'Selected';
  }
  setTimeout(() => delete control.dataset.result, COPIED_MS);
}

function snippetCard(code: string): TemplateResult {
  return html`<section class="card snippet">
    <header>
      <h2>The call</h2>
      <button
        type="button"
        class="v-button quiet"
        @click=${(event: Event) => copy(code, event.currentTarget as HTMLElement)}
      >
        ${icon(Copy)}<span>Copy</span>
      </button>
    </header>
    <pre tabindex="0"><code>${highlighted(code)}</code></pre>
  </section>`;
}

function legend({ paint }: Shot): TemplateResult | typeof nothing {
  if (paint !== 'moved' && paint !== 'clipping') return nothing;
  return html`<div class="legend">
    ${paint === 'moved' ? 'Moved' : 'Pokes out'} 0
    <i style="background: linear-gradient(90deg, ${HEAT_COLORS.join()})"></i>
    ${Number(millimetres(HEAT_RANGE))} mm
  </div>`;
}

const captioned = (view: TemplateResult, caption: string, detail = ''): TemplateResult =>
  html`<figure>
    ${view}
    <figcaption><b>${prose(caption)}</b><span>${prose(detail)}</span></figcaption>
  </figure>`;

function pictures<Args>(session: Session<Args>): TemplateResult {
  const { shots, account, error } = session;
  const { exhibit } = session.rule;
  return html`<div class="pictures" style="--count: ${shots.length + (exhibit ? 1 : 0)}">
      ${shots.map((shot, index) => {
        const canvas = Object.assign(session.canvas(index), {
          role: 'img',
          ariaLabel: shot.caption,
        });
        const view = html`<div class="view" @pointerenter=${() => error || session.aim(index)}>
          ${canvas}${legend(shot)}
        </div>`;
        return captioned(view, shot.caption, account?.details?.[index]);
      })}
      ${exhibit && captioned(html`<div class="view">${account?.exhibit}</div>`, exhibit, account?.details?.at(-1))}
    </div>
    <p class="verdict" role=${error ? 'alert' : 'status'}>
      ${error ?? prose(account?.verdict ?? 'Modelling the sample…')}
    </p>`;
}

function controls<Args>(
  session: Session<Args>,
  set: (changes: Partial<Args>) => void,
): TemplateResult {
  const entries = Object.entries(session.rule.controls) as [keyof Args, Control<unknown>][];
  const initial = Object.fromEntries(entries.map(([name, control]) => [name, control.initial]));
  const untouched = entries.every(([name, control]) => session.args[name] === control.initial);
  return html`<aside aria-label="Controls">
    ${entries.map(([name, control]) =>
      control.view(session.args[name], (value) => set({ [name]: value } as Partial<Args>)),
    )}
    <footer>
      <p class="v-muted">Drag a picture to turn, scroll to zoom.</p>
      ${button('Reset', () => set(initial as Partial<Args>), { icon: RotateCcw, disabled: untouched })}
      ${button('Reframe', () => session.reframe(), { icon: Scan })}
    </footer>
  </aside>`;
}

export function storyPage<Args>(
  session: Session<Args>,
  { group, name }: Heading,
  set: (changes: Partial<Args>) => void,
): TemplateResult {
  const { rule, account } = session;
  const bases = Object.entries(rule.basis) as [keyof typeof BASES, string][];
  const last = session.pictures.at(-1);
  return html`<header>
      <p class="group">${group}</p>
      <h1>${rule.title ?? name}</h1>
      <p class="statement">${prose(rule.statement)}</p>
      <ul class="bases" aria-label="Basis">
        ${bases.map(([kind, what]) => html`<li data-basis=${kind}><b>${BASES[kind]}</b>${prose(what)}</li>`)}
      </ul>
    </header>
    ${rule.lead}
    <section class="card result">
      <div>${pictures(session)}</div>
      ${controls(session, set)}
    </section>
    ${
      account && last
        ? html`<div class="why">
            <div class="tables">${account.tables}</div>
            ${snippetCard(snippetFor(last.shot, account.lines))}
          </div>`
        : nothing
    }`;
}
