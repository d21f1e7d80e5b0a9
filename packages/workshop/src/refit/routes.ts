import type { Gender } from '@v/body-plan';
import { BASE_BODY_TAG, groupBy, type MeshUse, refitPath, unique } from '@v/resolver/internal';
import type { Body } from '../bodies/body.js';
import { WorkshopError } from '../errors.js';
import type { Garment } from '../inputs/garments.js';
import { labelOf } from './targets.js';

/** A garment's way to one target body. */
export interface Route {
  readonly garment: Garment;
  readonly to: Body;
  /** Where the refit goes. The garment's own path for a replacer. */
  readonly path: string;
}

/** A lone file keeps its name, with the target's added when there are several. */
export const fileRoutes = (garment: Garment, targets: readonly Body[]): Route[] =>
  targets.map((to) => {
    const isShared = targets.some((other) => other !== to && labelOf(other) === labelOf(to));
    const suffix = targets.length > 1 ? `_${labelOf(to)}${isShared ? `_${to.gender}` : ''}` : '';
    return {
      garment,
      to,
      path: garment.path.replace(/(_base_body)?(\.\w+)$/, suffix ? `${suffix}$2` : '$&'),
    };
  });

/** Where the component of `use` looks for its mesh when a V with this body wears it. */
function pathOn(use: MeshUse, to: Body): string {
  const state = { ...use.look.state, gender: to.gender ?? use.look.state.gender };
  const pathFor = (tag: string): string | undefined =>
    refitPath({ ...use, look: { ...use.look, state } }, tag);
  if (to.tag === undefined && pathFor(BASE_BODY_TAG)) {
    const message = `${use.look.item.name} picks its mesh by the body's tag, and ${to.name} has none.`;
    throw new WorkshopError('bad-tag', message);
  }
  return pathFor(to.tag ?? BASE_BODY_TAG) ?? use.component.geometry;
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
  const bodyOf = ({ look }: MeshUse): string => look.state.body ?? BASE_BODY_TAG;
  return new Set(
    [...byItem.values()].flatMap((all) => {
      const candidates = all.filter((use) => [tag, BASE_BODY_TAG].includes(bodyOf(use)));
      const uses = prefer(candidates, ({ look }) => look.state.gender === gender);
      return prefer(uses, (use) => bodyOf(use) === tag);
    }),
  );
}

/** Each path that a V with the target body would load in place of a mesh for the source body. */
export function modRoutes(
  garments: readonly Garment[],
  to: Body,
  from: Pick<Body, 'gender' | 'tag'>,
): Route[] {
  const starts = startingUses(garments, from.tag ?? BASE_BODY_TAG, from.gender ?? to.gender);
  return garments.flatMap((garment) => {
    const paths = garment.uses.filter((use) => starts.has(use)).map((use) => pathOn(use, to));
    return (garment.uses.length > 0 ? unique(paths) : [garment.path]).map((path) => ({
      garment,
      to,
      path,
    }));
  });
}

/** Whether V can wear two garments at once: as parts of one look, or in different areas. */
function areWornTogether(a: Garment, b: Garment): boolean {
  const looks = new Set(a.uses.map(({ look }) => look));
  const areas = unique([...a.uses, ...b.uses].map(({ look }) => look.area));
  return (
    a.uses.length > 0 &&
    b.uses.length > 0 &&
    (areas.length > 1 || b.uses.some(({ look }) => looks.has(look)))
  );
}

/** Groups whose members may lie over each other, and so must be refitted together. */
export function wornTogether<Member extends Pick<Route, 'garment'>>(
  members: readonly Member[],
): Member[][] {
  let groups: Member[][] = [];
  for (const member of members) {
    const joined = groups.filter((group) =>
      group.some(({ garment }) => areWornTogether(garment, member.garment)),
    );
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), member]];
  }
  return groups;
}
