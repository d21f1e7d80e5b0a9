import type { Gender } from '@v/body-plan';
import { type ItemState, snakeCase } from '@v/resolver';

/** What each part of V's state can be, as the resolver spells it. The first is the default. */
export const AXES = {
  camera: ['tpp', 'fpp'],
  feet: ['Flat', 'Lifted', 'HighHeels', 'FlatShoes'],
  sleeves: ['Full', 'Part'],
  arms: ['BaseArms', 'MantisBlades', 'Monowire', 'ProjectileLauncher'],
  hairType: ['Bald', 'Short', 'Long', 'Dreads', 'Buzz'],
} as const satisfies Partial<Record<keyof ItemState, readonly string[]>>;

export type Axis = keyof typeof AXES;

export const GENDERS: readonly Gender[] = ['female', 'male'];
export const BASE_BODY = 'base_body';
/** Attributes whose values come from the creator, and which are not enumerated. */
export const COLOR_ATTRIBUTES = ['skin_color', 'eyes_color', 'nails_color', 'hair_color'];

/** The values of each attribute that a condition or a template can name; `undefined` for any. */
export const ATTRIBUTES: ReadonlyMap<string, readonly string[] | undefined> = new Map([
  ['gender', ['w', 'm']],
  ...Object.entries(AXES).map(([axis, values]): [string, string[]] => [
    snakeCase(axis),
    values.map(snakeCase),
  ]),
  ...['body', ...COLOR_ATTRIBUTES].map((name): [string, undefined] => [name, undefined]),
]);

/** The axes that any of these names or templates depends on, as a suffix or as an attribute. */
export function axesIn(texts: readonly string[]): Axis[] {
  const tokens = new Set(texts.flatMap((text) => text.match(/(?<=[&{])\w+/g) ?? []));
  const isSuffix = (value: string): boolean => tokens.has(value) || tokens.has(value.toUpperCase());
  return (Object.keys(AXES) as Axis[]).filter(
    (axis) => tokens.has(snakeCase(axis)) || AXES[axis].some(isSuffix),
  );
}

/** Every combination of the axes, for one gender and body. A masculine V has no feet states. */
export function statesOver(axes: readonly Axis[], base: ItemState): ItemState[] {
  return axes
    .filter((axis) => axis !== 'feet' || base.gender === 'female')
    .reduce(
      (states, axis) =>
        states.flatMap((state) => AXES[axis].map((value) => ({ ...state, [axis]: value }))),
      [base],
    );
}
