import type { Gender } from '@v/body-plan';
import { snakeCase } from '../archive-xl/substitution.js';
import type { ItemState } from '../items/resolved-item.js';

/** What each part of V's state can be. The first is the default. */
export const STATE_AXES = {
  camera: ['tpp', 'fpp'],
  feet: ['Flat', 'Lifted', 'HighHeels', 'FlatShoes'],
  sleeves: ['Full', 'Part'],
  arms: ['BaseArms', 'MantisBlades', 'Monowire', 'ProjectileLauncher'],
  hairType: ['Bald', 'Short', 'Long', 'Dreads', 'Buzz'],
} as const satisfies Partial<Record<keyof ItemState, readonly string[]>>;

export type Axis = keyof typeof STATE_AXES;

export const GENDERS: readonly Gender[] = ['female', 'male'];
/** What `{body}` stands for with no body mod. */
export const BASE_BODY_TAG = 'base_body';
/** Attributes whose values come from the creator, and which are not enumerated. */
const COLOR_ATTRIBUTES = ['skin_color', 'eyes_color', 'nails_color', 'hair_color'];
/** The one value that stands for each of the creator's colours. */
export const ANY_COLOR = 'any_color';
export const ANY_COLORS = Object.fromEntries(COLOR_ATTRIBUTES.map((name) => [name, ANY_COLOR]));

/** The values of each attribute that a condition or a template can name; `undefined` for any. */
export const STATE_ATTRIBUTES: ReadonlyMap<string, readonly string[] | undefined> = new Map([
  ['gender', ['w', 'm']],
  ...Object.entries(STATE_AXES).map(([axis, values]): [string, string[]] => [
    snakeCase(axis),
    values.map(snakeCase),
  ]),
  ...['body', ...COLOR_ATTRIBUTES].map((name): [string, undefined] => [name, undefined]),
]);

/** The axes that any of these names or templates depends on, as a suffix or as an attribute. */
export function axesIn(texts: readonly string[]): Axis[] {
  const tokens = new Set(texts.flatMap((text) => text.match(/(?<=[&{])\w+/g) ?? []));
  const isSuffix = (value: string): boolean => tokens.has(value) || tokens.has(value.toUpperCase());
  return (Object.keys(STATE_AXES) as Axis[]).filter(
    (axis) => tokens.has(snakeCase(axis)) || STATE_AXES[axis].some(isSuffix),
  );
}

/** Every combination of the axes, for one gender and body. A masculine V has no feet states. */
export function statesOver(axes: readonly Axis[], base: ItemState): ItemState[] {
  return axes
    .filter((axis) => axis !== 'feet' || base.gender === 'female')
    .reduce(
      (states, axis) =>
        states.flatMap((state) => STATE_AXES[axis].map((value) => ({ ...state, [axis]: value }))),
      [base],
    );
}
