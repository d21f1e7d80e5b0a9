import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { Download, FolderDown, Image, Moon, Sun } from 'lucide';
import type { SourceInfo } from '../engine/api.js';
import { badge, button, icon } from '../ui/controls.js';
import { chooseTheme, currentTheme } from '../ui/theme.js';
import { counted, fileName } from '../ui/wording.js';
import { saveGlb, savePng } from './actions.js';
import { CHOOSING, type Desk, INSPECTING, type TabId } from './desk.js';
import { bodyPanel, genderControl } from './panels/body.js';
import { clippingPanel } from './panels/clipping.js';
import { filesPanel } from './panels/files.js';
import { faultBadge, findingsPanel } from './panels/findings.js';
import { layersPanel } from './panels/layers.js';
import { makePanel } from './panels/make.js';
import { notesPanel } from './panels/notes.js';
import { tracePanel } from './panels/trace.js';
import { wardrobePanel } from './panels/wardrobe.js';
import type { Room } from './room.js';
import type { RoomState } from './state.js';
import { viewport } from './viewport.js';

interface Tab {
  readonly label: string;
  readonly panel: (desk: Desk) => unknown;
  readonly badge?: (room: Room) => unknown;
}

const TABS: Record<TabId, Tab> = {
  wardrobe: { label: 'Wardrobe', panel: wardrobePanel },
  body: { label: 'Body', panel: bodyPanel },
  files: { label: 'Files', panel: filesPanel },
  make: { label: 'Make', panel: makePanel },
  layers: { label: 'Layers', panel: layersPanel },
  trace: { label: 'Trace', panel: tracePanel },
  clipping: { label: 'Clipping', panel: clippingPanel },
  notes: {
    label: 'Notes',
    panel: notesPanel,
    badge: ({ notes }) => (notes.length > 0 ? badge(notes.length) : nothing),
  },
  check: { label: 'Check', panel: findingsPanel, badge: faultBadge },
};
const TAB_STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
]);

/** Shows a view, with the panel that explains it. */
export function chooseMode(desk: Desk, mode: RoomState['mode']): void {
  void desk.room.set({ mode });
  if (mode !== 'materials') desk.openTab(mode === 'heat' ? 'clipping' : 'layers');
}

function sidebar(desk: Desk, label: string, ids: readonly TabId[]): TemplateResult {
  const open = desk.tabHistory.find((id) => ids.includes(id)) ?? ids[0];
  const onKey = (event: KeyboardEvent): void => {
    const step = TAB_STEPS.get(event.key);
    if (!step) return;
    const at = (ids.indexOf(open) + step + ids.length) % ids.length;
    desk.openTab(ids[at]);
    ((event.currentTarget as Element).children[at] as HTMLElement).focus();
  };
  const tab = (id: TabId): TemplateResult => {
    return html`<button
      type="button"
      role="tab"
      aria-selected=${id === open}
      tabindex=${id === open ? 0 : -1}
      @click=${() => desk.openTab(id)}
    >
      ${TABS[id].label}${TABS[id].badge?.(desk.room)}
    </button>`;
  };
  return html`<aside class="sidebar" aria-label=${label}>
    <div class="tabs" role="tablist" aria-label=${label} @keydown=${onKey}>${ids.map(tab)}</div>
    ${keyed(open, html`<div class="panel" role="tabpanel" tabindex="-1" aria-label=${TABS[open].label}>${TABS[open].panel(desk)}</div>`)}
  </aside>`;
}

/** Such as `Cyberpunk 2077 + my-jacket + 3 loose files`. */
function summarise(sources: readonly SourceInfo[]): string {
  const kinds = { game: 'game', mod: 'mod', save: 'save', loose: 'loose file' };
  return Object.entries(kinds)
    .flatMap(([kind, noun]) => {
      const own = sources.filter((source) => source.kind === kind);
      return own.length > 1 ? counted(own.length, noun) : own.map(({ name }) => fileName(name));
    })
    .join(' + ');
}

function header(desk: Desk): TemplateResult {
  const { room } = desk;
  const { sources = [], watching } = room.catalog ?? {};
  const names = summarise(sources);
  const dark = currentTheme() === 'dark';
  return html`<header class="masthead">
    <svg class="mark" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" />
      <path d="M9 9.5l7 14 7-14" />
    </svg>
    <h1>Fitting room</h1>
    <div class="sources">
      <button
        type="button"
        class="v-clipped v-muted"
        title="Show the files in use"
        @click=${() => desk.openTab('files')}
      >
        ${names}
      </button>
      ${watching && !room.closed ? html`<span title="V is redrawn when a file changes">${badge('Watching', 'good')}</span>` : nothing}
    </div>
    ${genderControl(room)}
    <div class="actions">
      ${button('Save PNG', () => savePng(desk), { icon: Image, disabled: !room.shown || !room.picture.viewer })}
      ${button('Save GLB', () => saveGlb(desk), { icon: Download, disabled: !room.shown })}
      ${button(dark ? 'Light theme' : 'Dark theme', () => chooseTheme(dark ? 'light' : 'dark'), { icon: dark ? Sun : Moon, look: 'icon-only' })}
    </div>
  </header>`;
}

export function layout(desk: Desk): TemplateResult {
  const { narrow, dragging } = desk;
  return html`${header(desk)}
    <div class="columns ${narrow ? 'narrow' : ''}">
      ${narrow ? nothing : sidebar(desk, 'Choose', CHOOSING)}
      ${viewport(desk, (mode) => chooseMode(desk, mode))}
      ${narrow ? sidebar(desk, 'Panels', [...CHOOSING, ...INSPECTING]) : sidebar(desk, 'Inspect', INSPECTING)}
    </div>
    ${
      dragging
        ? html`<div class="drop-target">
            ${icon(FolderDown)}<strong>Drop it here</strong>
            <p>A mod, a body mod, a save, loose meshes or the game's folder</p>
          </div>`
        : nothing
    }`;
}
