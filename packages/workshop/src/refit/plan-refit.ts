import type { Note } from '@v/body-plan';
import { memo } from '@v/resolver/internal';
import type { Bodies } from '../bodies/bodies.js';
import type { Body } from '../bodies/body.js';
import { skipNote } from '../edit/mesh-bytes.js';
import { type Garment, listGarments, type OpenGarment } from '../inputs/garments.js';
import type { Input } from '../inputs/input.js';
import type { MeshReport } from '../job.js';
import type { RefitOptions } from './refit.js';
import { fileRoutes, modRoutes, type Route } from './routes.js';
import { bodyAttribute, labelOf } from './targets.js';

/** A route that will be refitted. */
export interface Step extends Route {
  readonly opened: OpenGarment;
  readonly from: Body;
}

/** A route that will not, and why. */
export interface Stop extends Route {
  readonly status: MeshReport['status'];
  readonly note: Note;
}

const skipped = (route: Route, note: Note): Stop => ({ ...route, status: 'skipped', note });

function kept(route: Route): Stop {
  const [file, tag] = [route.path, labelOf(route.to)];
  const message = `${file} is the mod's own refit for ${tag}, and is kept.`;
  return { ...route, status: 'kept', note: { code: 'refit-kept', file, tag, message } };
}

async function listRoutes(
  input: Input,
  targets: readonly Body[],
  bodies: Bodies,
  options: RefitOptions,
): Promise<Route[]> {
  const garments = listGarments(input, options);
  if (input.kind === 'file') return fileRoutes(garments[0], targets);
  const { from } = options;
  const given = from ? await bodies.find(from.body) : [];
  const tag = from?.tag === undefined ? given.at(0)?.tag : bodyAttribute(from.tag);
  const gender = given.length === 1 ? given[0].gender : undefined;
  return targets.flatMap((to) => modRoutes(garments, to, { tag, gender }));
}

/** Decides which meshes go to which paths, and from which body. */
export async function planRefit(
  input: Input,
  targets: readonly Body[],
  bodies: Bodies,
  options: RefitOptions,
): Promise<{ steps: Step[]; stops: Stop[] }> {
  const files = new Map<Garment, ReturnType<Garment['open']>>();
  const steps = new Map<string, Step>();
  const stops: Stop[] = [];

  async function decide(route: Route): Promise<Step | Stop> {
    const { garment, path, to } = route;
    const isNew =
      input.kind === 'file' || path === garment.path || !input.game.resources.exists(path);
    if (!isNew && !options.replace) return kept(route);
    const opened = await memo(files, garment, () => garment.open());
    if ('skip' in opened) return skipped(route, opened.skip);
    const from = await bodies.under(
      { ...opened, gender: opened.gender ?? (options.from ? undefined : to.gender) },
      options.from?.body,
    );
    if (!from)
      return skipped(
        route,
        skipNote(
          garment.path,
          'other-body',
          'it was made for the other gender than the source body',
        ),
      );
    return { ...route, opened, from };
  }

  const decided: (Step | Stop)[] = [];
  for (const route of await listRoutes(input, targets, bodies, options))
    decided.push(await decide(route));
  const isAcross = ({ from, to }: Step): boolean =>
    !!from.gender && !!to.gender && from.gender !== to.gender;
  const served = new Set(decided.flatMap((one) => ('from' in one && !isAcross(one) ? one.to : [])));
  for (const one of decided) {
    if (!('from' in one)) {
      stops.push(one);
    } else if (one.garment.uses.length === 0 && isAcross(one) && served.has(one.to)) {
      // A mod that replaces both genders' meshes keeps the other gender's.
      stops.push(skipped(one, skipNote(one.path, 'other-body', 'it is for the other gender')));
    } else if (steps.has(one.path)) {
      const reason = `its refit for ${labelOf(one.to)} would take the path of the one for ${labelOf(steps.get(one.path)!.to)}. Make an add-on for each`;
      stops.push(skipped(one, skipNote(one.garment.path, 'path-taken', reason)));
    } else {
      steps.set(one.path, one);
    }
  }
  return { steps: [...steps.values()], stops };
}
