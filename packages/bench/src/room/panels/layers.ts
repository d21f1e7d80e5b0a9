import { orderLayers, type Part, RULES } from '@v/body-plan';
import { layerColors } from '@v/renderer';
import type { WhatIf } from '@v/resolver';
import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { badge, type Choice, field, select, swatch, toggle } from '../../ui/controls.js';
import { sentence, signed } from '../../ui/wording.js';
import type { Desk } from '../desk.js';
import type { Room } from '../room.js';
import { folded, section } from './parts.js';

type Colors = ReadonlyMap<string, string>;

const scored = (
  values: Readonly<Record<string, number>>,
  suffix: string,
): Choice<string | undefined>[] => [
  { value: undefined, label: 'As in the file' },
  { value: '', label: 'None (0)' },
  ...Object.entries(values).map(([value, score]) => ({
    value,
    label: `${value}${suffix} (${signed(score)})`,
  })),
];
const PREFIXES = scored(RULES.scores.prefixes, '_');
const TAGS = scored(RULES.scores.tags, '');

const whatIfOf = ({ state }: Room, { id }: Part): WhatIf | undefined =>
  Object.hasOwn(state.whatIf, id) ? state.whatIf[id] : undefined;

function experiments(desk: Desk, part: Part): TemplateResult {
  const { room } = desk;
  const { whatIf, ignoreSupport } = room.state;
  const tried = whatIfOf(room, part) ?? {};
  const tryOut = (change: WhatIf): void => {
    const next = { ...tried, ...change };
    const { [part.id]: _, ...others } = whatIf;
    const inUse = next.prefix !== undefined || next.sizeTag !== undefined;
    void room.set({ whatIf: inUse ? { ...others, [part.id]: next } : others });
  };
  const ignore = (on: boolean): unknown =>
    room.set({
      ignoreSupport: on
        ? [...ignoreSupport, part.id]
        : ignoreSupport.filter((id) => id !== part.id),
    });
  const score = part.reasons.find(({ code }) => code === 'garment-score');
  return html`<div class="experiments">
    ${score ? html`<p class="v-muted">${sentence(score.message.replace(/-(?=\d)/g, '−'))}</p>` : nothing}
    ${field(
      'Try a prefix',
      select('Try a prefix', PREFIXES, tried.prefix, (prefix) => tryOut({ prefix })),
    )}
    ${field(
      'Try a tag',
      select('Try a tag', TAGS, tried.sizeTag, (sizeTag) => tryOut({ sizeTag })),
    )}
    ${toggle('Ignore its support data', ignoreSupport.includes(part.id), ignore)}
    <button type="button" class="link" @click=${() => desk.openTab('trace')}>Show its trace</button>
  </div>`;
}

function layerRow(desk: Desk, part: Part, colors: Colors): TemplateResult {
  const { room } = desk;
  const selected = room.state.selected === part.id;
  const changed = whatIfOf(room, part) || room.state.ignoreSupport.includes(part.id);
  return html`<li class="layer ${selected ? 'selected' : ''}">
    <button
      type="button"
      class="row-main"
      aria-expanded=${selected}
      @click=${() => room.set({ selected: selected ? '' : part.id })}
    >
      ${swatch(colors.get(part.id))}
      <span class="two-lines">
        <span class="v-clipped">${room.labelOf(part)}</span>
        <small class="v-clipped" title=${part.component}
          >${part.owner === 'loose' ? 'Loose file' : part.component}</small
        >
      </span>
      ${changed ? badge('What if', 'accent') : nothing}
      <span class="score" title="Garment score">${signed(part.score)}</span>
    </button>
    ${selected ? experiments(desk, part) : nothing}
  </li>`;
}

export function layersPanel(desk: Desk): TemplateResult {
  const { room } = desk;
  const { figure } = room.shown?.dressed ?? {};
  const colors = layerColors(room.parts);
  const stack = orderLayers(room.parts).reverse();
  const clothes = stack.filter((part) => part.section === 'item');
  const own = stack.filter((part) => part.section !== 'item');
  const list = (label: string, parts: Part[]): TemplateResult =>
    html`<ul class="rows" aria-label=${label}>
      ${repeat(
        parts,
        ({ id }) => id,
        (part) => layerRow(desk, part, colors),
      )}
    </ul>`;
  const omitted = [
    ...[...(figure?.lost ?? [])].map(([name, why]) => ({ name, why })),
    ...(room.plan?.omitted ?? []).map(({ owner, component, reason }) => ({
      name: component ?? room.labelOf({ owner }),
      why: reason.message,
    })),
  ];
  const trying = Object.keys(room.state.whatIf).length + room.state.ignoreSupport.length > 0;
  const reset = html`<button
    type="button"
    class="link"
    @click=${() => room.set({ whatIf: {}, ignoreSupport: [] })}
  >
    Undo what-ifs
  </button>`;

  return html`${section(
    'Outermost first',
    clothes.length > 0
      ? html`${list('Clothes', clothes)}
          <p class="v-muted">
            A higher score lies further out, and squeezes what is under it. Pick a layer to try
            another score.
          </p>`
      : html`<p class="v-muted">No clothes are drawn.</p>`,
    trying ? reset : nothing,
  )}
  ${folded("V's own parts", own.length, () => list("V's own parts", own))}
  ${folded(
    'Not drawn',
    omitted.length,
    () =>
      html`<ul class="statements">
        ${omitted.map(
          ({ name, why }) =>
            html`<li>
              <code>${name}</code>
              <p class="v-muted">${sentence(why)}</p>
            </li>`,
        )}
      </ul>`,
  )}`;
}
