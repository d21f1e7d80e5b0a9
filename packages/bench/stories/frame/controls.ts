import type { ArgTypes } from '@storybook/html-vite';
import { html, type TemplateResult } from 'lit-html';
import { type Choice, segments, select, signed, slider, toggle } from '../../src/ui/index.js';

/** One input of a story: on the page, and as a Storybook arg. */
export interface Control<Value> {
  readonly label: string;
  readonly initial: Value;
  /** Absent for an opt-in, which must never reach the address. */
  readonly argType?: ArgTypes[string];
  view(value: Value, onChange: (value: Value) => void): TemplateResult;
  /** Sets it through the page, for tests. */
  operate(root: HTMLElement, value: Value): void;
}

export type Controls<Args> = { readonly [Name in keyof Args]: Control<Args[Name]> };

/** Choices with more letters than this do not fit side by side. */
const SEGMENT_LETTERS = 24;

const labelled = (label: string, control: TemplateResult, value?: string): TemplateResult =>
  html`<div class="control">
    <span>${label}<b>${value}</b></span
    >${control}
  </div>`;

const find = <Found extends Element>(root: HTMLElement, label: string): Found =>
  root.querySelector(`[aria-label="${label}"]`)!;

/** One of several values: a list of them, or their labels by value. */
export function oneOf<const Value extends string>(
  label: string,
  options: readonly Value[] | Readonly<Record<Value, string>>,
  initial?: NoInfer<Value>,
): Control<Value> {
  const pairs: string[][] = Array.isArray(options)
    ? options.map((value) => [value, value])
    : Object.entries(options);
  const choices = pairs.map(([value, text]): Choice<Value> => ({
    value: value as Value,
    label: text,
  }));
  const isShort = choices.map((choice) => choice.label).join('  ').length <= SEGMENT_LETTERS;
  return {
    label,
    initial: initial ?? choices[0].value,
    argType: {
      options: choices.map(({ value }) => value),
      control: { type: 'select', labels: Object.fromEntries(pairs) },
    },
    view: (value, onChange) =>
      labelled(label, (isShort ? segments : select)(label, choices, value, onChange)),
    operate(root, value) {
      const at = choices.findIndex((choice) => choice.value === value);
      if (isShort) return find(root, label).querySelectorAll('input')[at].click();
      const list = Object.assign(find<HTMLSelectElement>(root, label), { selectedIndex: at });
      list.dispatchEvent(new Event('change'));
    },
  };
}

export function amount(
  label: string,
  initial: number,
  { min = 0, max = 1, step = 0.05, unit = '' } = {},
): Control<number> {
  return {
    label,
    initial,
    argType: { control: { type: 'range', min, max, step } },
    view: (value, onChange) =>
      labelled(label, slider(label, value, onChange, { min, max, step }), signed(value) + unit),
    operate(root, value) {
      const input = Object.assign(find<HTMLInputElement>(root, label), { valueAsNumber: value });
      input.dispatchEvent(new Event('input'));
    },
  };
}

export function onOff(label: string, initial: boolean, hint?: string): Control<boolean> {
  return {
    label,
    initial,
    argType: { control: 'boolean' },
    view: (value, onChange) => toggle(label, value, onChange, hint),
    operate(root, value) {
      const input = find<HTMLInputElement>(root, label);
      if (input.checked !== value) input.click();
    },
  };
}

/** A switch that is off each time the story opens. */
export const optIn = (label: string, hint: string): Control<boolean> => ({
  ...onOff(label, false, hint),
  argType: undefined,
});
