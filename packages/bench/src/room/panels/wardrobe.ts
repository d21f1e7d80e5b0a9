import type { PlannedItem } from '@v/body-plan';
import { html, type TemplateResult } from 'lit-html';
import { X } from 'lucide';
import { badge, button } from '../../ui/controls.js';
import { sentence, spaced } from '../../ui/wording.js';
import type { Desk } from '../desk.js';
import { takeOff } from '../dressing.js';
import type { Room } from '../room.js';
import { section } from './parts.js';

/** The second click of a double click would undo the first, or hit what has moved under it. */
const SINGLE_CLICKS = {
  capture: true,
  handleEvent: (event: MouseEvent) => event.detail > 1 && event.stopPropagation(),
};

const plannedItems = (room: Room): PlannedItem[] =>
  room.plan?.items.filter(({ id }) => id !== 'loose') ?? [];

/** The room's own items, and the save's. The plan's are an older look's while it is behind. */
export function wornRecords(room: Room): Set<string> {
  const asked = room.shown?.look.wear ?? [];
  const saved = room.state.undress
    ? []
    : plannedItems(room).filter(({ id }) => !asked.includes(id));
  return new Set([...saved.map(({ id }) => id), ...room.state.wear]);
}

function wornRow(desk: Desk, record: string): TemplateResult {
  const { room } = desk;
  const planned = plannedItems(room).find(({ id }) => id === record);
  const part = room.parts.find(({ owner }) => owner === record);
  const label = room.labelOf({ owner: record });
  const variant = room.variants.get(record);
  const area = planned?.area ?? room.items.get(record)?.area;
  let status: unknown = html`<small>${spaced(area ?? '')}</small>`;
  if (!area) status = badge('Not installed', 'warning');
  else if (!planned && !room.isBehind && !room.state.headOnly && !room.state.looseOnly)
    status = badge('Left out', 'warning');
  else if (planned && !planned.visible) status = badge('Hidden');
  else if (planned && !part) status = badge('Draws nothing', 'warning');

  const trace = (): void => {
    void room.set({ selected: part?.id ?? record });
    desk.openTab('trace');
  };
  return html`<li class="row">
    <button
      type="button"
      class="row-main"
      title=${planned ? sentence(planned.reason.message) : record}
      @click=${trace}
    >
      <span class="named"><span class="v-clipped">${label}</span>${variant && badge(variant)}</span
      >${status}
    </button>
    ${button(`Take off ${label}`, () => room.set(takeOff(room.state, room.plan, record)), { icon: X, look: 'icon-only' })}
  </li>`;
}

export function wardrobePanel(desk: Desk): TemplateResult {
  const { room, itemList } = desk;
  const worn = wornRecords(room);
  const clear = html`<button
    type="button"
    class="link"
    aria-disabled=${worn.size === 0}
    @click=${() => worn.size > 0 && room.set({ wear: [], undress: true })}
  >
    Take all off
  </button>`;
  const wearing =
    worn.size > 0
      ? html`<ul class="rows worn" aria-label="Wearing">
          ${[...worn].map((record) => wornRow(desk, record))}
        </ul>`
      : html`<p class="v-muted">${room.shown ? 'Nothing. Pick an item above.' : 'Loading…'}</p>`;
  // What is worn lies below the list, so that no row moves under the pointer.
  return html`<div class="wardrobe" @click=${SINGLE_CLICKS}>
    ${itemList.render(room.catalog?.items ?? [], room.variants, worn)}
    ${section('Wearing', wearing, clear)}
  </div>`;
}
