import type { ItemEntry } from '@v/resolver';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { Check, Plus, Search } from 'lucide';
import { badge, icon, select } from '../ui/controls.js';
import { counted, spaced } from '../ui/wording.js';
import type { Variants } from './variants.js';

const ROW_HEIGHT = 44;
const SPARE_ROWS = 4;
const KEY_STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
  ['PageDown', 10],
  ['PageUp', -10],
]);

const searchable = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export interface ItemListHost {
  readonly changed: () => void;
  /** Puts the item on, or takes it off if it is on. */
  readonly choose: (item: ItemEntry, asWell: boolean) => void;
}

/** A searchable list that keeps only the rows in view in the page, however many there are. */
export class ItemList {
  #items: readonly ItemEntry[] = [];
  #ordered: readonly ItemEntry[] = [];
  #texts: string[] = [];
  #areas: string[] = [];
  #mods: string[] = [];
  #filter = { text: '', area: '', mod: '' };
  #matches: readonly ItemEntry[] = [];
  #active = 0;
  readonly #scroller = createRef<HTMLElement>();

  constructor(private readonly host: ItemListHost) {}

  showMod(mod: string): void {
    this.#filter = { text: '', area: '', mod };
    this.#items = [];
  }

  render(
    items: readonly ItemEntry[],
    variants: Variants,
    worn: ReadonlySet<string>,
  ): TemplateResult {
    if (items !== this.#items) this.#index(items);
    const { text, area, mod } = this.#filter;
    const matches = this.#matches;
    const inView = Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const scroller = this.#scroller.value;
    const top = scroller?.isConnected ? Math.floor(scroller.scrollTop / ROW_HEIGHT) : 0;
    const first = Math.max(0, Math.min(top - SPARE_ROWS, matches.length - inView));
    const activeId = matches.length > 0 ? `item-${this.#active}` : nothing;
    const areas = this.#areas.map((value) => ({ value, label: spaced(value) }));
    const mods = this.#mods.map((value) => ({ value, label: value }));
    const rows = (): TemplateResult[] =>
      matches
        .slice(first, first + inView)
        .map((item, at) =>
          this.#row(item, first + at, worn.has(item.record), variants.get(item.record)),
        );

    return html`<div class="item-filters">
        <label class="search">
          ${icon(Search)}
          <input
            type="search"
            role="combobox"
            aria-label="Search items"
            aria-expanded="true"
            aria-controls="item-list"
            aria-activedescendant=${activeId}
            placeholder="Search ${counted(items.length, 'item')}"
            spellcheck="false"
            autocomplete="off"
            .value=${live(text)}
            @input=${(event: Event) => this.#narrow({ text: (event.target as HTMLInputElement).value })}
            @keydown=${this.#onKey}
          />
          <kbd>/</kbd>
        </label>
        ${select('Area', [{ value: '', label: 'All areas' }, ...areas], area, (area) => this.#narrow({ area }))}
        ${select('Mod', [{ value: '', label: 'All sources' }, ...mods], mod, (mod) => this.#narrow({ mod }))}
      </div>
      <div
        id="item-list"
        class="item-list"
        role="listbox"
        aria-label="Items"
        aria-multiselectable="true"
        aria-activedescendant=${activeId}
        tabindex="0"
        ${ref(this.#scroller)}
        @scroll=${this.host.changed}
        @keydown=${this.#onKey}
      >
        <div style="height: ${matches.length * ROW_HEIGHT}px; padding-top: ${first * ROW_HEIGHT}px">
          ${guard([matches, first, inView, this.#active, [...worn].join()], rows)}
        </div>
        ${matches.length === 0 && items.length > 0 ? html`<p class="empty">No item matches.</p>` : nothing}
      </div>`;
  }

  #row(item: ItemEntry, index: number, worn: boolean, variant?: string): TemplateResult {
    const choose = (event: MouseEvent): void => {
      this.#active = index;
      this.host.choose(item, event.shiftKey || !!(event.target as Element).closest('.as-well'));
    };
    return html`<div
      id="item-${index}"
      class="item ${index === this.#active ? 'active' : ''}"
      style="height: ${ROW_HEIGHT}px"
      role="option"
      aria-selected=${worn}
      aria-posinset=${index + 1}
      aria-setsize=${this.#matches.length}
      title=${item.record}
      @click=${choose}
    >
      <span class="two-lines">
        <span class="named"
          ><span class="v-clipped">${item.label}</span>${variant && badge(variant)}</span
        >
        <small class="v-clipped"
          >${[spaced(item.area), item.mod].filter(Boolean).join(' · ')}</small
        >
      </span>
      ${worn ? icon(Check) : html`<span class="as-well" title="Wear it as well, in an EquipmentEx slot (Shift+Enter)">${icon(Plus)}</span>`}
    </div>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const step = KEY_STEPS.get(event.key);
    const item = this.#matches[this.#active];
    if (event.key === 'Enter' && item) this.host.choose(item, event.shiftKey);
    else if (step)
      this.#moveTo(Math.max(0, Math.min(this.#active + step, this.#matches.length - 1)));
    else return;
    event.preventDefault();
  };

  #moveTo(index: number): void {
    this.#active = index;
    const scroller = this.#scroller.value!;
    const least = (index + 1) * ROW_HEIGHT - scroller.clientHeight;
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, least), index * ROW_HEIGHT);
    this.host.changed();
  }

  #index(items: readonly ItemEntry[]): void {
    this.#items = items;
    // The outfit area holds decals and costumes, often by the dozen, so everyday clothes go first.
    this.#ordered = items.toSorted((a, b) => +(a.area === 'Outfit') - +(b.area === 'Outfit'));
    this.#texts = this.#ordered.map(({ label, record, mod = '' }) =>
      searchable(`${label} ${record} ${mod}`),
    );
    this.#areas = [...new Set(this.#ordered.map(({ area }) => area))];
    this.#mods = [...new Set(items.flatMap(({ mod }) => mod ?? []))].sort();
    if (!this.#mods.includes(this.#filter.mod)) this.#filter.mod = '';
    if (!this.#areas.includes(this.#filter.area)) this.#filter.area = '';
    this.#match();
  }

  #narrow(change: { text?: string; area?: string; mod?: string }): void {
    this.#filter = { ...this.#filter, ...change };
    this.#match();
    this.#moveTo(0);
  }

  #match(): void {
    const { text, area, mod } = this.#filter;
    const words = searchable(text).split(/\s+/);
    this.#matches = this.#ordered.filter(
      (item, at) =>
        (!area || item.area === area) &&
        (!mod || item.mod === mod) &&
        words.every((word) => this.#texts[at].includes(word)),
    );
    this.#active = Math.max(0, Math.min(this.#active, this.#matches.length - 1));
  }
}
