import type { Note } from '@v/body-plan';
import { BASE_BODY_TAG, memo } from '@v/resolver/internal';
import { type Bodies, GENDER_WORDS } from '../bodies/bodies.js';
import type { Body } from '../bodies/body.js';
import { misplacedNote, skipNote } from '../edit/skips.js';
import { type Garment, listGarments, type OpenGarment } from '../inputs/garments.js';
import type { Input } from '../inputs/input.js';
import type { MeshReport } from '../job.js';
import type { RefitOptions } from './options.js';
import { bodyOf, fileRoutes, modRoutes, type Route } from './routes.js';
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

const isStop = (route: Step | Stop): route is Stop => 'note' in route;
const isStep = (route: Step | Stop): route is Step => !isStop(route);

const skipped = (route: Route, note: Note): Stop => ({ ...route, status: 'skipped', note });

const otherBody = (route: Route, reason: string): Stop =>
  skipped(route, skipNote(route.garment.path, 'other-body', reason));

function kept(route: Route): Stop {
  const [file, tag] = [route.path, labelOf(route.to)];
  const message = `${file} has a refit for ${tag} already, which is kept.`;
  return { ...route, status: 'kept', note: { code: 'refit-kept', file, tag, message } };
}

const isAcross = ({ from, to }: Step): boolean =>
  !!from.gender && !!to.gender && from.gender !== to.gender;

/** An item can pick another component for a body, by a condition such as `&body=ebb`. */
function hasOwnComponent({ garment, to }: Route): boolean {
  const drawn = new Set(garment.uses.map(({ look }) => look));
  const looks = [...new Set(garment.uses.map(({ look }) => look.item))].flatMap(
    (item) => item.looks,
  );
  const onTarget = looks.filter((look) => bodyOf(look) === to.tag && to.tag !== BASE_BODY_TAG);
  return onTarget.length > 0 && !onTarget.some((look) => drawn.has(look));
}

function isKept(input: Input, route: Route, replace = false): boolean {
  if (input.kind === 'file') return false;
  const { path, garment, isReplacer } = route;
  if (path === garment.path) return hasOwnComponent(route);
  return !replace && (isReplacer ? input.files.supplies(path) : input.game.resources.exists(path));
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

/** Stops the steps that would spoil a mesh which the other gender wears, or take another's path. */
function withoutClashes(steps: readonly Step[]): (Step | Stop)[] {
  const served = new Set(steps.flatMap((step) => (isAcross(step) ? [] : step.to)));
  const byPath = new Map<string, Step>();
  return steps.map((step) => {
    const { garment, path, to, isReplacer } = step;
    const isWorn =
      garment.uses.length > 0
        ? garment.uses.some(({ look }) => look.state.gender === to.gender)
        : !served.has(to);
    if (isReplacer && path === garment.path && isAcross(step) && !isWorn) {
      return otherBody(
        step,
        `a ${GENDER_WORDS[to.gender!]} V does not wear it. Refit the file by itself, and give it an appearance`,
      );
    }
    const first = memo(byPath, path, () => step);
    if (first === step) return step;
    const reason = `its refit for ${to.name} would take the path of the one for ${first.to.name}. Make an add-on for each`;
    return skipped(step, skipNote(garment.path, 'path-taken', reason));
  });
}

/** Decides which meshes go to which paths, and from which body. */
export async function planRefit(
  input: Input,
  targets: readonly Body[],
  bodies: Bodies,
  options: RefitOptions,
): Promise<{ steps: Step[]; stops: Stop[] }> {
  const files = new Map<Garment, ReturnType<Garment['open']>>();

  async function decide(route: Route): Promise<Step | Stop> {
    const { garment, to } = route;
    if (isKept(input, route, options.replace)) return kept(route);
    const opened = await memo(files, garment, () => garment.open());
    if ('skip' in opened) return skipped(route, opened.skip);
    const gender = opened.gender ?? (options.from ? undefined : to.gender);
    const from = await bodies.under({ ...opened, gender }, options.from?.body);
    if (!from) return otherBody(route, 'it was made for the other gender than the source body');
    const misplaced = misplacedNote(garment.path, opened.mesh, from);
    return misplaced ? skipped(route, misplaced) : { ...route, opened, from };
  }

  const decided: (Step | Stop)[] = [];
  for (const route of await listRoutes(input, targets, bodies, options))
    decided.push(await decide(route));

  const settled = [...withoutClashes(decided.filter(isStep)), ...decided.filter(isStop)];
  return { steps: settled.filter(isStep), stops: settled.filter(isStop) };
}
