// Templates put every value into the page as text or as an attribute, never as markup.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { styleMap } from 'lit-html/directives/style-map.js';
import { guard } from 'lit-html/directives/guard.js';
import { createElement, type IconNode } from 'lucide';

export type Tone = 'accent' | 'good' | 'warning' | 'error';

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
}

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { class: 'v-icon', 'aria-hidden': 'true' }));
}

export function badge(text: string | number, tone?: Tone): TemplateResult {
  return html`<span class="v-badge" data-tone=${tone ?? nothing}>${text}</span>`;
}

export function swatch(color: string | undefined): TemplateResult {
  return html`<span class="v-swatch" style=${styleMap({ backgroundColor: color })}></span>`;
}

export interface ButtonOptions {
  readonly icon?: IconNode;
  /** `icon-only` keeps the label for the tooltip and for screen readers. */
  readonly look?: 'primary' | 'quiet' | 'icon-only';
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly hint?: string;
}

export function button(
  label: string,
  onClick: () => unknown,
  { icon: shape, look, pressed, disabled, hint }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    type="button"
    class="v-button ${look}"
    title=${hint ?? (look === 'icon-only' ? label : nothing)}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${() => onClick()}
  >
    ${shape && icon(shape)}<span class=${look === 'icon-only' ? 'v-unseen' : ''}>${label}</span>
  </button>`;
}

/** A row of radio buttons. Its label must be the only one of its text on the page. */
export function segments<T>(
  label: string,
  choices: readonly Choice<T>[],
  current: T,
  onChange: (value: T) => void,
): TemplateResult {
  return html`<div class="v-segments" role="radiogroup" aria-label=${label}>
    ${choices.map(
      (choice) =>
        html`<label title=${choice.hint ?? nothing}>
          <input
            type="radio"
            name=${label}
            .checked=${live(choice.value === current)}
            @change=${() => onChange(choice.value)}
          />${choice.label}
        </label>`,
    )}
  </div>`;
}

export function select<T>(
  label: string,
  choices: readonly Choice<T>[],
  current: T,
  onChange: (value: T) => void,
): TemplateResult {
  return html`<select
    class="v-select"
    aria-label=${label}
    ?disabled=${choices.length < 2}
    @change=${(event: Event) =>
      onChange(choices[(event.target as HTMLSelectElement).selectedIndex].value)}
  >
    ${choices.map(
      (choice) =>
        html`<option .selected=${live(choice.value === current)}>${choice.label}</option>`,
    )}
  </select>`;
}

export function slider(
  label: string,
  current: number,
  onInput: (value: number) => void,
  { min = 0, max = 1, step = 0.01 } = {},
): TemplateResult {
  return html`<input
    class="v-slider"
    type="range"
    aria-label=${label}
    min=${min}
    max=${max}
    step=${step}
    .value=${live(String(current))}
    @input=${(event: Event) => onInput(inputOf(event).valueAsNumber)}
  />`;
}

export function toggle(
  label: string,
  on: boolean,
  onChange: (on: boolean) => void,
  hint?: string,
): TemplateResult {
  return html`<label class="v-switch">
    <span>${label}${hint && html`<small>${hint}</small>`}</span>
    <input
      type="checkbox"
      role="switch"
      aria-label=${label}
      .checked=${live(on)}
      @change=${(event: Event) => onChange(inputOf(event).checked)}
    />
  </label>`;
}

export function textInput(
  label: string,
  current: string,
  onInput: (value: string) => void,
  placeholder?: string,
): TemplateResult {
  return html`<input
    class="v-text"
    type="text"
    aria-label=${label}
    placeholder=${placeholder ?? nothing}
    spellcheck="false"
    autocomplete="off"
    .value=${live(current)}
    @input=${(event: Event) => onInput(inputOf(event).value)}
  />`;
}

/** A control with its caption beside it. */
export function field(caption: string, control: TemplateResult): TemplateResult {
  return html`<div class="v-field">
    <span class="v-clipped" title=${caption}>${caption}</span>${control}
  </div>`;
}
