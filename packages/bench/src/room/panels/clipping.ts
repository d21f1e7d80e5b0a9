import { html, nothing, type TemplateResult } from 'lit-html';
import { CircleCheck } from 'lucide';
import type { Clipping } from '../../engine/api.js';
import { toggle } from '../../ui/controls.js';
import { table } from '../../ui/table.js';
import { millimetres, squareCm } from '../../ui/wording.js';
import { pause } from '../actions.js';
import { visibleArea, visiblePairs, whyItClips } from '../clipping.js';
import type { Desk } from '../desk.js';
import type { Room } from '../room.js';
import { emptyState, figures, link, notice, section } from './parts.js';

function pairTable(room: Room, pairs: Clipping['pairs']): TemplateResult {
  return table(
    'Clipping by pair',
    [
      {
        heading: 'Layer',
        cell: (pair) =>
          html`<details class="pair">
            <summary class="two-lines" title="Why?">
              ${room.nameOf(pair.inner)}<small>through ${room.nameOf(pair.outer)}</small>
            </summary>
            <p class="v-muted">${whyItClips(room, pair)}</p>
          </details>`,
      },
      { heading: 'cm²', numeric: true, cell: (pair) => squareCm(pair.visibleArea) },
      { heading: 'Max mm', numeric: true, cell: ({ maxDepth }) => millimetres(maxDepth) },
    ],
    pairs,
  );
}

/** A real mod or mesh is on the sample's mannequin. */
const isOnStandIn = ({ catalog, state, parts }: Room): boolean =>
  !!catalog?.isSample &&
  !state.looseOnly &&
  parts.some((part) => part.section === 'body') &&
  catalog.sources.some(
    ({ kind, isSampleMod }) => kind === 'loose' || (kind === 'mod' && !isSampleMod),
  );

export function clippingPanel({ room }: Desk): TemplateResult {
  const { value, error, current } = room.readings.clipping('shown');
  if (error) return html`<p class="section" data-tone="error">${error}</p>`;
  if (!value) return html`<p class="section v-muted">Measuring…</p>`;
  const pairs = visiblePairs(value);
  const { playing, seconds, mode } = room.state;
  const moving = notice(
    html`V is moving, and these are the figures at ${seconds.toFixed(1)} s.
    ${link('Pause and measure', () => pause(room))}`,
    'warning',
  );
  return html`${playing ? html`<div class="section">${moving}</div>` : nothing}
    <div class=${current ? '' : 'stale'}>
      ${section(
        playing ? 'In an earlier frame' : 'In this pose and fit',
        html`${figures([
          ['Visible', squareCm(visibleArea(value)), 'cm²'],
          ['Deepest', millimetres(Math.max(0, ...pairs.map(({ maxDepth }) => maxDepth))), 'mm'],
          ['Out of sight', squareCm(value.hiddenArea), 'cm²'],
        ])}
        ${toggle('Paint it on V', mode === 'heat', (on) => room.set({ mode: on ? 'heat' : 'materials' }))}
        ${isOnStandIn(room) ? html`<p class="v-muted">The sample's body is not the game's, so these figures say little about a real mod. Give the room your game's folder for that.</p>` : nothing}`,
      )}
      ${
        pairs.length > 0
          ? section(
              'What pokes through what',
              html`${pairTable(room, pairs)}
                <p class="v-muted">Pick a row to see why.</p>`,
            )
          : emptyState(
              CircleCheck,
              'Nothing pokes through',
              'No inner layer can be seen through an outer one.',
            )
      }
    </div>`;
}
