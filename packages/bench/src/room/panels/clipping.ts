import { html, nothing, type TemplateResult } from 'lit-html';
import { CircleCheck } from 'lucide';
import type { Clipping } from '../../engine/api.js';
import { toggle } from '../../ui/controls.js';
import { table } from '../../ui/table.js';
import { millimetres, squareCm } from '../../ui/wording.js';
import type { Desk } from '../desk.js';
import type { Room } from '../room.js';
import { emptyState, section } from './parts.js';

/** Less than this, in square metres, would print as 0.0 cm². */
const LEAST_AREA = 5e-6;

function pairTable(room: Room, pairs: Clipping['pairs']): TemplateResult {
  const name = (id: string): string => {
    const part = room.parts.find((one) => one.id === id);
    return part ? room.labelOf(part) : id;
  };
  return table(
    'Clipping by pair',
    [
      {
        heading: 'Layer',
        cell: ({ inner, outer }) =>
          html`<span class="two-lines">${name(inner)}<small>through ${name(outer)}</small></span>`,
      },
      { heading: 'cm²', numeric: true, cell: ({ visibleArea }) => squareCm(visibleArea) },
      { heading: 'Max mm', numeric: true, cell: ({ maxDepth }) => millimetres(maxDepth) },
    ],
    pairs,
  );
}

export function clippingPanel({ room }: Desk): TemplateResult {
  const { value, error, current } = room.clipping();
  if (error) return html`<p class="section" data-tone="error">${error}</p>`;
  if (!value) return html`<p class="section v-muted">Measuring…</p>`;
  // Skin is meant to pass through the caps that close a garment's openings.
  const pairs = value.pairs
    .map((pair) => ({ ...pair, visibleArea: pair.visibleArea - pair.capArea }))
    .filter(({ visibleArea }) => visibleArea >= LEAST_AREA)
    .sort((a, b) => b.visibleArea - a.visibleArea);
  const visible = pairs.reduce((sum, { visibleArea }) => sum + visibleArea, 0);
  const deepest = Math.max(0, ...pairs.map(({ maxDepth }) => maxDepth));
  const figure = (label: string, amount: string, unit: string): TemplateResult =>
    html`<div>
      <dt>${label}</dt>
      <dd>${amount} <small>${unit}</small></dd>
    </div>`;
  const standIn =
    room.catalog?.isSample && room.catalog.sources.length > 1 && !room.state.looseOnly;

  return html`<div class=${current ? '' : 'stale'}>
    ${section(
      'In this pose and fit',
      html`<dl class="figures">
          ${figure('Visible', squareCm(visible), 'cm²')}
          ${figure('Deepest', millimetres(deepest), 'mm')}
          ${figure('Out of sight', squareCm(value.hiddenArea), 'cm²')}
        </dl>
        ${toggle('Paint it on V', room.state.mode === 'heat', (on) => room.set({ mode: on ? 'heat' : 'materials' }))}
        ${standIn ? html`<p class="v-muted">The sample's body is not the game's, so these figures say little about a real mod. Run <code>vbody view --game</code> for that.</p>` : nothing}`,
    )}
    ${pairs.length > 0 ? section('What pokes through what', pairTable(room, pairs)) : emptyState(CircleCheck, 'Nothing pokes through', 'No inner layer can be seen through an outer one.')}
  </div>`;
}
