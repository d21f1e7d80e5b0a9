import type { ItemState } from '@v/resolver';
import { groupBy, type ItemLook, snakeCase, unique } from '@v/resolver/internal';

type Axis = Exclude<keyof ItemState, 'colors'>;

/** In the order that they are tried for leaving out. */
const AXES: readonly Axis[] = ['hairType', 'arms', 'sleeves', 'camera', 'feet', 'body', 'gender'];

const EVERY_STATE = 'every state';

function label(state: ItemState, axes: readonly Axis[]): string {
  const terms = axes.toReversed().flatMap((axis) => {
    const value = state[axis];
    if (value === undefined) return [];
    return axis === 'gender' ? value : `${snakeCase(axis)}=${snakeCase(value)}`;
  });
  return terms.join(', ') || EVERY_STATE;
}

/** Names the failing states by the fewest axes that tell them from their items' other states. */
export function describeStates(looks: readonly ItemLook[]): string[] {
  const labels = Array.from(
    groupBy(looks, (look) => look.item),
    ([item, own]) => {
      if (own.length === item.looks.length) return [EVERY_STATE];
      const failing = new Set(own);
      const passing = item.looks.filter((look) => !failing.has(look));
      const axes = AXES.reduce((kept, axis) => {
        const fewer = kept.filter((other) => other !== axis);
        const taken = new Set(passing.map(({ state }) => label(state, fewer)));
        return own.some(({ state }) => taken.has(label(state, fewer))) ? kept : fewer;
      }, AXES);
      return own.map(({ state }) => label(state, axes));
    },
  );
  return unique(labels.flat());
}
