import { html, nothing, type TemplateResult } from 'lit-html';
import { Hammer } from 'lucide';
import type { Catalog } from '../../engine/api.js';
import type { Job, Order } from '../../engine/making/order.js';
import { button, field, segments, select, textInput, toggle } from '../../ui/controls.js';
import { addSampleMods } from '../actions.js';
import type { Desk } from '../desk.js';
import { JOBS } from '../jobs.js';
import type { Making } from '../making.js';
import { fillForm, type FilledForm } from '../order-form.js';
import { dropHint } from './files.js';
import { madeSections } from './made.js';
import { link, notice, section } from './parts.js';

const JOB_CHOICES = Object.entries(JOBS).map(([job, { name }]) => ({
  value: job as Job,
  label: name,
}));

function startOrProgress(making: Making, order: Order | undefined): TemplateResult {
  const { running, form } = making;
  const start = (): unknown => order && making.start(order);
  const { label, done, total } = running?.progress ?? {};
  return html`<div class="start">
    ${running ? html`<label>${label}${total ? ` ${done}/${total}` : '…'}<progress max=${total || nothing} value=${done || nothing}></progress></label>` : nothing}
    ${running ? button('Stop', () => making.discard()) : button(JOBS[form.job].action, start, { icon: Hammer, look: 'primary', disabled: !order })}
  </div>`;
}

/** What the user must know about the body before starting, if anything. */
function bodyAdvice({ on, to, input }: FilledForm, job: Job, catalog: Catalog): unknown {
  const isSampleMod = catalog.sources.some(
    ({ id, isSampleMod }) => id === input.value && isSampleMod,
  );
  if (job === 'icons') return nothing;
  if (!on.value) {
    return notice(
      "Which body were these made for? Give the room your game's folder, or drop that body.",
    );
  }
  if (catalog.isSample && !catalog.sources.some(({ id }) => id === on.value) && !isSampleMod) {
    return notice(
      "The mannequin is not the game's body. Made on it, a real mod will fit only roughly in the game.",
      'warning',
    );
  }
  return job === 'refit' && !to.value ? notice('Drop the body mod that they should fit.') : nothing;
}

function orderForm({ making }: Desk['room'], filled: FilledForm, catalog: Catalog): TemplateResult {
  const { job, tag = '', replace = false, layout } = making.form;
  const replaces = JOBS[job].replace;
  const picker = (label: string, key: 'input' | 'on' | 'to'): TemplateResult =>
    field(
      label,
      select(label, filled[key].choices, filled[key].value, (value) =>
        making.fill({ [key]: value }),
      ),
    );
  const isMod = catalog.sources.some(({ id, kind }) => id === filled.input.value && kind === 'mod');
  return html`<fieldset class="fields" ?disabled=${!!making.running}>
      ${picker('Clothes', 'input')} ${job === 'icons' ? nothing : picker('Made for', 'on')}
      ${job === 'refit' ? picker('New body', 'to') : nothing}
      ${
        filled.asksTag
          ? field(
              'Its tag',
              textInput('Its tag', tag, (tag) => making.fill({ tag }), 'such as ebb'),
            )
          : nothing
      }
      ${replaces && (isMod || job !== 'refit') ? toggle(replaces, replace, (replace) => making.fill({ replace })) : nothing}
      ${isMod ? toggle('As files for a WolvenKit project', layout === 'project', (on) => making.fill({ layout: on ? 'project' : 'packed' })) : nothing}
    </fieldset>
    ${bodyAdvice(filled, job, catalog)} ${startOrProgress(making, filled.order)}
    ${making.error ? html`<div role="alert">${notice(making.error, 'error')}</div>` : nothing}`;
}

function invitation(desk: Desk, job: Job, { isSample }: Catalog): TemplateResult {
  const example =
    job === 'refit'
      ? link("Try the sample's playsuit and curvy body", () =>
          addSampleMods(desk, ['curvy_body', 'playsuit']),
        )
      : link("Try the sample's unfinished clothes", () => addSampleMods(desk, ['draft']));

  return html`${dropHint(desk, `Drop ${JOBS[job].needs} anywhere on the room.`)}
  ${isSample ? example : nothing}`;
}

export function makePanel(desk: Desk): unknown {
  const { room } = desk;
  const { catalog, making } = room;
  if (!catalog) return html`<p class="section v-muted">Loading…</p>`;
  const { job } = making.form;
  const installed = room.readings.menu().value?.bodies.find(({ active }) => active)?.name;
  const filled = fillForm(making.form, catalog, room.gender, installed);
  return html`${catalog.made && !making.running ? madeSections(room, catalog.made) : nothing}
  ${section(
    catalog.made && !making.running ? 'Make another' : 'What to make',
    html`${segments('What to make', JOB_CHOICES, job, (job) => making.fill({ job, replace: false }))}
      <p class="v-muted">${JOBS[job].purpose} The original is not changed.</p>
      ${filled.input.value ? orderForm(room, filled, catalog) : invitation(desk, job, catalog)}`,
  )}`;
}
