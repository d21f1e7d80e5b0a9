import type { Gender, View } from '@v/body-plan';
import type { OptionEntry } from '@v/resolver';
import { html, nothing, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { type Choice, field, segments, select, toggle } from '../../ui/controls.js';
import { spaced } from '../../ui/wording.js';
import type { Desk } from '../desk.js';
import { switchGender } from '../dressing.js';
import type { Room } from '../room.js';
import { link, section } from './parts.js';

const GENDERS: Choice<Gender>[] = [
  { value: 'female', label: 'Feminine' },
  { value: 'male', label: 'Masculine' },
];
const VIEWS: Choice<View>[] = [
  { value: 'third-person', label: 'Third person' },
  { value: 'first-person', label: 'First person' },
  { value: 'photo-mode', label: 'Photo mode' },
  { value: 'creator', label: 'Character creator' },
];

export function genderControl(room: Room): TemplateResult {
  return segments('Gender', GENDERS, room.gender, (next) =>
    room.set(switchGender(room.state, next)),
  );
}

function optionControl(room: Room, option: OptionEntry): TemplateResult {
  const choose = (value: string): unknown =>
    room.set({ choices: { ...room.state.choices, [option.name]: value } });
  const asked = option.choices.find(({ value }) => value === room.state.choices[option.name]);
  const current = asked?.value ?? option.value;
  if (!option.choices.every(({ color }) => color)) {
    return field(option.label, select(option.label, option.choices, current, choose));
  }
  const swatches = option.choices.map(
    ({ value, label, color }) =>
      html`<input
        type="radio"
        name="choice ${option.name}"
        aria-label=${label}
        title=${label}
        style=${styleMap({ backgroundColor: `rgb(${color!.slice(0, 3).join()})` })}
        .checked=${value === current}
        @change=${() => choose(value)}
      />`,
  );
  return field(
    option.label,
    html`<div class="swatches" role="radiogroup" aria-label=${option.label}>${swatches}</div>`,
  );
}

export function bodyPanel({ room }: Desk): TemplateResult {
  const { state, catalog } = room;
  const { value: menu, error, current } = room.readings.menu();
  const bodies: Choice<string | undefined>[] = [
    { value: undefined, label: 'As installed' },
    ...(menu?.bodies.map(({ name }) => ({ value: name, label: name })) ?? []),
  ];
  const arms: Choice<string | undefined>[] = [
    ...(catalog?.saveGender ? [{ value: undefined, label: 'As in the save' }] : []),
    { value: '', label: 'None' },
    ...(catalog?.arms.map(({ record, label }) => ({ value: record, label })) ?? []),
  ];
  const options = menu?.options.filter(({ choices }) => choices.length > 1) ?? [];
  const sections = [...new Set(options.map((option) => option.section))];
  const reset = link('Reset', () => room.set({ choices: {} }));

  return html`${section(
    'Build',
    html`${field(
      'Body mod',
      select('Body mod', bodies, state.body, (body) => room.set({ body })),
    )}
    ${field(
      'Arm cyberware',
      select('Arm cyberware', arms, state.arms ?? arms[0].value, (arms) => room.set({ arms })),
    )}
    ${field(
      'Seen in',
      select('Seen in', VIEWS, state.view, (view) => room.set({ view })),
    )}
    ${toggle('Head alone', state.headOnly, (headOnly) => room.set({ headOnly }))}
    ${toggle('Uncensored', state.uncensored, (uncensored) => room.set({ uncensored }), 'What the game draws where nudity is allowed. Never kept in a link.')}`,
  )}
  ${error ? html`<p class="section" data-tone="error">${error}</p>` : nothing}
  ${sections.map((name, at) =>
    section(
      `Creator: ${spaced(name).toLowerCase()}`,
      html`<div class="fields ${current ? '' : 'stale'}">
        ${options.filter((option) => option.section === name).map((option) => optionControl(room, option))}
      </div>`,
      at === 0 && Object.keys(state.choices).length > 0 ? reset : nothing,
    ),
  )}`;
}
