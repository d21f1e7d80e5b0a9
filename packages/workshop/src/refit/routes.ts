import type { Gender } from '@v/body-plan';
import {
  BASE_BODY_TAG,
  groupBy,
  type ItemLook,
  type MeshUse,
  pathOnBody,
  uniqueBy,
} from '@v/resolver/internal';
import type { Body } from '../bodies/body.js';
import { WorkshopError } from '../errors.js';
import type { Garment } from '../inputs/garments.js';
import { withGender } from '../inputs/mesh-names.js';
import { labelOf } from './targets.js';

/** A garment's way to one target body. */
export interface Route {
  readonly garment: Garment;
  readonly to: Body;
  /** Where the refit goes. */
  readonly path: string;
  /** Every body loads that path. */
  readonly isReplacer: boolean;
}

/** What is known of the source body before any mesh is read. */
type Source = Pick<Body, 'gender' | 'tag'>;

/** A lone file keeps its name, with the target's added when there are several. */
export const fileRoutes = (garment: Garment, targets: readonly Body[]): Route[] =>
  targets.map((to) => {
    const isShared = targets.some((other) => other !== to && labelOf(other) === labelOf(to));
    const suffix = `_${labelOf(to)}${isShared ? `_${to.gender}` : ''}`;
    const renamed = garment.path.replace(/(?:_base_body)?(?=\.\w+$)/, () => suffix);
    return { garment, to, path: targets.length > 1 ? renamed : garment.path, isReplacer: false };
  });

/** `pathFor` gives the path that a V with each body tag would load. */
function routeTo(garment: Garment, to: Body, pathFor: (tag: string) => string): Route {
  const isFixed = pathFor(BASE_BODY_TAG) === pathFor('other');
  if (to.tag === undefined && !isFixed) {
    throw new WorkshopError(
      'bad-tag',
      `The game picks ${garment.path} by the body's tag, and ${to.name} has none.`,
    );
  }
  const path = pathFor(to.tag ?? BASE_BODY_TAG);
  return { garment, to, path, isReplacer: isFixed || path === garment.path };
}

export const bodyOf = ({ state }: ItemLook): string => state.body ?? BASE_BODY_TAG;

function itemRoute(garment: Garment, { look, component }: MeshUse, to: Body): Route {
  const template = component.source.drawable?.geometry ?? '';
  // A mesh that stands in for other feet is the one for flat feet.
  const feet = component.fellBack.includes('feet') ? 'Flat' : look.state.feet;
  const state = { ...look.state, feet, gender: to.gender ?? look.state.gender };
  return routeTo(garment, to, (tag) =>
    template.startsWith('*')
      ? pathOnBody(template, look.item.appearanceName, state, tag)
      : garment.path,
  );
}

/** Of each item, the looks to start from: those of the wanted gender, or else those that it has. */
function startingUses(
  garments: readonly Garment[],
  tag: string,
  gender: Gender | undefined,
): Set<MeshUse> {
  const byItem = groupBy(
    garments.flatMap(({ uses }) => uses),
    ({ look }) => look.item,
  );
  const prefer = (uses: MeshUse[], isWanted: (use: MeshUse) => boolean): MeshUse[] =>
    uses.some(isWanted) ? uses.filter(isWanted) : uses;
  return new Set(
    [...byItem.values()].flatMap((all) => {
      const candidates = all.filter(({ look }) => [tag, BASE_BODY_TAG].includes(bodyOf(look)));
      const uses = prefer(candidates, ({ look }) => look.state.gender === gender);
      return prefer(uses, ({ look }) => bodyOf(look) === tag);
    }),
  );
}

/** Each path that a V with the target body would load in place of a mesh for the source body. */
export function modRoutes(garments: readonly Garment[], to: Body, from: Source): Route[] {
  const tag = from.tag ?? BASE_BODY_TAG;
  const gender = from.gender ?? to.gender;
  const starts = startingUses(garments, tag, gender);
  const paths = new Set(garments.map(({ path }) => path));

  /** With no item to follow, the name says which body a mesh is for, and where its refit goes. */
  function namedRoutes(garment: Garment): Route[] {
    const { path, family } = garment;
    const onBody = (body: string): string => family?.join(body) ?? path;
    const start = paths.has(onBody(tag)) ? onBody(tag) : onBody(BASE_BODY_TAG);
    const twin = withGender(path, gender);
    if (path !== start || (twin !== path && paths.has(twin))) return [];
    return [routeTo(garment, to, (body) => withGender(onBody(body), to.gender))];
  }

  return garments.flatMap((garment) => {
    if (garment.uses.length === 0) return namedRoutes(garment);
    const routes = garment.uses.flatMap((use) =>
      starts.has(use) ? itemRoute(garment, use, to) : [],
    );
    return uniqueBy(routes, ({ path }) => path);
  });
}
