import type { ArgTypes } from '@storybook/html-vite';
import { html, type TemplateResult } from 'lit-html';
import { type Choice, segments, select, signed, slider, toggle } from '../../src/ui/index.js';

/** How a control's value travels as a Storybook arg, which the address holds. */
export interface Addressing<Value> {
  readonly argType: ArgTypes[string];
  /** Every value that the control can take. */
  readonly values: readonly Value[];
  write(value: Value): unknown;
  /** Anything that is no value of the control gives the initial one. */
  read(arg: unknown): Value;
}

/** One input of a story: on the page, and as a Storybook arg. */
export interface Control<Value> {
  readonly label: string;
  readonly initial: Value;
  /** Absent for an opt-in, which must never reach the address. */
  readonly address?: Addressing<Value>;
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

/** Storybook drops an arg from the address if it has other characters than these. */
const addressable = (text: string): string => text.replaceAll(/[^\w -]/g, '-');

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
  const values = choices.map(({ value }) => value);
  const first = initial ?? values[0];
  const labels = Object.fromEntries(pairs.map(([value, text]) => [addressable(value), text]));
  return {
    label,
    initial: first,
    address: {
      argType: { options: Object.keys(labels), control: { type: 'select', labels } },
      values,
      write: addressable,
      read: (arg) => values.find((value) => addressable(value) === String(arg)) ?? first,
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
  const count = Math.round((max - min) / step) + 1;
  const values = Array.from({ length: count }, (_, at) => Number((min + at * step).toFixed(6)));
  const nearest = (to: number): number =>
    values.reduce((best, value) => (Math.abs(value - to) < Math.abs(best - to) ? value : best));
  return {
    label,
    initial,
    address: {
      argType: { control: { type: 'range', min, max, step } },
      values,
      write: (value) => value,
      read: (arg) => (typeof arg === 'number' && Number.isFinite(arg) ? nearest(arg) : initial),
    },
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
    address: {
      argType: { control: 'boolean' },
      values: [false, true],
      write: (value) => value,
      read: (arg) => (typeof arg === 'boolean' ? arg : initial),
    },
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
  address: undefined,
});
