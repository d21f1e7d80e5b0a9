import { orderLayers, type Part, RULES } from '@v/body-plan';
import { layerColors } from '@v/renderer';
import type { WhatIf } from '@v/resolver';
import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { badge, type Choice, field, select, swatch, toggle } from '../../ui/controls.js';
import { sentence, signed, squareCm } from '../../ui/wording.js';
import { visiblePairs, whyItClips } from '../clipping.js';
import type { Desk } from '../desk.js';
import type { Room } from '../room.js';
import { describeWhatIf, NO_WHAT_IFS, whatIfParts, whatIfsInUse } from '../what-ifs.js';
import { folded, link, notice, section } from './parts.js';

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

/** Less than this, in square metres, is a few specks. */
const NOTICEABLE = 1e-4;

/** Where the part and another garment poke through each other, and why the fit leaves it so. */
function clashes(room: Room, { id }: Part): unknown {
  const { value, current } = room.readings.clipping('shown');
  if (!value || !current) return nothing;
  return visiblePairs(value)
    .filter(
      ({ inner, outer, visibleArea }) => [inner, outer].includes(id) && visibleArea >= NOTICEABLE,
    )
    .map((pair) =>
      notice(
        html`<strong
            >${squareCm(pair.visibleArea)} cm² of ${room.nameOf(pair.inner)} shows through
            ${room.nameOf(pair.outer)}.</strong
          >
          ${whyItClips(room, pair)}`,
        'warning',
      ),
    );
}

/** The what-ifs whose parts this V does not have. */
function unusedWhatIfs(room: Room): unknown {
  const [look, inUse] = [room.shown?.look ?? {}, whatIfsInUse(room)];
  return whatIfParts(look)
    .filter((id) => !inUse.includes(id))
    .map((id) =>
      notice(
        html`<strong>Not in use:</strong> ${describeWhatIf(look, id)}, for <code>${id}</code>, which
          this V does not have.`,
      ),
    );
}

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
    ${score ? html`<p class="v-muted">${sentence(score.message)}</p>` : nothing}
    ${field(
      'Try a prefix',
      select('Try a prefix', PREFIXES, tried.prefix, (prefix) => tryOut({ prefix })),
    )}
    ${field(
      'Try a tag',
      select('Try a tag', TAGS, tried.sizeTag, (sizeTag) => tryOut({ sizeTag })),
    )}
    ${toggle('Ignore its support data', ignoreSupport.includes(part.id), ignore)}
    ${clashes(room, part)} ${link('Show its trace', () => desk.openTab('trace'))}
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
  const trying = whatIfParts(room.state).length > 0;
  const reset = link('Undo what-ifs', () => room.set(NO_WHAT_IFS));

  return html`${section(
    'Outermost first',
    html`${unusedWhatIfs(room)}${
      clothes.length > 0
        ? html`${list('Clothes', clothes)}
            <p class="v-muted">
              A higher score lies further out, and squeezes what is under it. Pick a layer to try
              another score.
            </p>`
        : html`<p class="v-muted">No clothes are drawn.</p>`
    }`,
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
