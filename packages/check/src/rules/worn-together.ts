import type { ResolvedComponent } from '@v/resolver';
import { groupBy, type ItemLook, uniqueBy } from '@v/resolver/internal';
import type { Survey } from '../survey/survey.js';
import type { WornComponent } from '../survey/worn.js';

type Wearer = Pick<ItemLook, 'area' | 'outfitSlot' | 'state' | 'components'>;

/** Items of two areas, or of two outfit slots, can be on V at once. */
const goTogether = (a: Wearer, b: Wearer): boolean =>
  a.state.gender === b.state.gender && (a.area !== b.area || a.outfitSlot !== b.outfitSlot);

/** Each of `own` with the first component of another item that has its key and can be worn beside it. */
export function* clashes(
  { looks, otherItems }: Survey,
  own: readonly WornComponent[],
  keyOf: (component: ResolvedComponent) => unknown,
): Iterable<[WornComponent, ResolvedComponent]> {
  const others = otherItems.map((item): Wearer => ({ ...item, state: { gender: 'female' } }));
  const all = [...looks, ...others].flatMap((wearer) =>
    wearer.components.map((component) => ({ wearer, component })),
  );
  const distinct = uniqueBy(all, ({ wearer, component: { data, name } }) =>
    [wearer.state.gender, wearer.area, wearer.outfitSlot, data.file, name].join(),
  );
  const byKey = groupBy(distinct, ({ component }) => keyOf(component));
  for (const worn of own) {
    const { data, geometry } = worn.component;
    const rival = byKey
      .get(keyOf(worn.component))
      ?.find(
        ({ wearer, component }) =>
          component.data.file !== data.file &&
          component.geometry !== geometry &&
          goTogether(wearer, worn.looks[0]),
      );
    if (rival) yield [worn, rival.component];
  }
}
