import type { Attributes } from '../archive-xl/dynamic-name.js';
import { snakeCase } from '../archive-xl/substitution.js';
import type { ItemState } from './resolved-item.js';

const SUFFIX_PREFIX = 'itemsFactoryAppearanceSuffix.';

const feetOf = ({ gender, feet }: ItemState): string => (gender === 'male' ? '' : feet || 'Flat');

/** What each of the game's and ArchiveXL's appearance suffixes reads. */
const SUFFIXES: ReadonlyMap<string, (state: ItemState) => string> = new Map(
  Object.entries({
    Gender: ({ gender }: ItemState) => (gender === 'male' ? 'Male' : 'Female'),
    Camera: ({ camera }: ItemState) => (camera === 'fpp' ? 'FPP' : 'TPP'),
    BodyType: ({ body }: ItemState) => body || 'BaseBody',
    ArmsState: ({ arms }: ItemState) => arms ?? 'BaseArms',
    FeetState: feetOf,
    LegsState: feetOf,
    Partial: ({ sleeves }: ItemState) => sleeves ?? 'Full',
    HairType: ({ hairType }: ItemState) => hairType ?? 'Bald',
  }).map(([name, read]) => [SUFFIX_PREFIX + name, read]),
);

export const SUFFIX_RECORDS: readonly string[] = [...SUFFIXES.keys()];

/** V's values for a record's `appearanceSuffixes`, such as `Female` and `TPP`. */
export const suffixValues = (suffixes: readonly string[], state: ItemState): string[] =>
  suffixes.flatMap((suffix) => SUFFIXES.get(suffix)?.(state) || []);

/** V's state as dynamic appearances see it. */
export function stateAttributes(state: ItemState): Attributes {
  const value = (suffix: string): string =>
    snakeCase(SUFFIXES.get(SUFFIX_PREFIX + suffix)?.(state) ?? '');
  return new Map([
    ['gender', state.gender === 'male' ? 'm' : 'w'],
    ['camera', value('Camera')],
    ['body', value('BodyType')],
    ['arms', value('ArmsState')],
    ['feet', value('FeetState')],
    ['sleeves', value('Partial')],
    ['hair_type', value('HairType')],
    ...['skin_color', 'eyes_color', 'nails_color', 'hair_color'].map(
      (name) => [name, state.colors?.[name] ?? ''] as const,
    ),
  ]);
}
