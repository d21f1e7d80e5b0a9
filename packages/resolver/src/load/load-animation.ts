import type { Gender } from '@v/body-plan';
import {
  type AnimationAssets,
  type ClipSet,
  type EntityComponent,
  depotHash,
  type HelperRig,
  readAnimGraph,
  readAnimSet,
  readRig,
} from '@v/formats';
import type { PartRig } from '../appearance/resolved-component.js';
import { xlPath } from '../archive-xl/scopes.js';
import { type Context, perGame } from '../context.js';
import { openPlayer } from '../creator/player.js';
import { digest, type Reader } from '../resources/resources.js';
import { Tracer } from '../tracer.js';

export interface AnimationQuery {
  readonly gender: Gender;
  readonly view: string;
  readonly rigs: readonly PartRig[];
}

/** The animated component that no other feeds, then each that it feeds, in turn. */
function bindingOrder(components: readonly EntityComponent[]): EntityComponent[] {
  const animated = components.filter(({ animator, isEnabled }) => animator && isEnabled);
  const feeds = (feeder: EntityComponent): EntityComponent[] =>
    animated.filter(({ controlBinding }) => controlBinding === feeder.name);
  const unfed = animated.filter((one) => !animated.some(({ name }) => name === one.controlBinding));
  const ordered = new Set(unfed.sort((a, b) => feeds(b).length - feeds(a).length).slice(0, 1));
  for (const feeder of ordered) for (const fed of feeds(feeder)) ordered.add(fed);
  return [...ordered];
}

/** The sets that `.xl` files add to one component of an entity. */
const addedSets = perGame(({ install, resources }: Context, entity: string, name: string) => {
  const hash = depotHash(entity);
  return install.xlFiles.flatMap(({ xl, file }) =>
    xl.animations.flatMap(({ entities, set, priority, component }) => {
      const targets = entities.flatMap((one) => resources.rules.scopes.expand(xlPath(one, file)));
      const applies =
        (!component || component === name) && targets.some((one) => one.hash === hash);
      return applies ? { animSet: set.text, priority } : [];
    }),
  );
});

/** The main rig's sets that are always loaded, the entity's and the mods', by priority. */
function listSets(
  context: Context,
  player: string,
  components: readonly EntityComponent[],
  main: EntityComponent,
): string[] {
  const own = components
    .filter((one) => one === main || (!one.animator && one.controlBinding === main.name))
    .flatMap(({ animations }) => animations ?? [])
    .filter(({ variableNames }) => variableNames.length === 0);
  const sets = [...own, ...addedSets(context, player, main.name)].sort(
    (a, b) => b.priority - a.priority,
  );
  return [...new Set(sets.map(({ animSet }) => animSet))].filter(Boolean);
}

/** The first of the wanted clips that exists; else one that is named like an idle. */
export function chooseIdle(
  clipSets: readonly ClipSet[],
  wanted: readonly string[],
): string | undefined {
  const names = clipSets
    .flatMap(({ clips }) => clips)
    .flatMap((clip) => (clip.additive ? [] : clip.name));
  return (
    wanted.find((name) => names.includes(name)) ?? names.find((name) => /idle|shot/i.test(name))
  );
}

/** The rigs, graphs and clips that the player entity names, and the rigs that parts bring. */
export async function loadAnimation(
  context: Context,
  { gender, view, rigs }: AnimationQuery,
  tracer: Tracer,
): Promise<AnimationAssets | undefined> {
  const { resources, constants } = context;
  const { entity, path: player } = await openPlayer(context, gender);
  const [main, ...fed] = bindingOrder(entity?.components ?? []);
  if (!entity || !main?.animator) return undefined;
  const keys = [view === 'creator' ? view : ''];
  const open = <Value>(
    link: string,
    path: string,
    read: Reader<Value>,
  ): Promise<Value | undefined> => {
    keys.push(resources.keyOf(path));
    return tracer.open(link, path, { code: 'animation-missing' }, () =>
      resources.decode(path, read),
    );
  };
  const rig = await open('rig', main.animator.rig, readRig);
  if (!rig) return undefined;

  const helpers: HelperRig[] = [];
  const seen = new Set([depotHash(main.animator.rig)]);
  const wanted: (PartRig & { graph?: string })[] = [
    ...fed.map(({ name, animator }) => ({ name, rig: '', ...animator })),
    ...rigs,
  ];
  for (const { name, rig: path, graph: graphPath } of wanted) {
    if (!graphPath && seen.has(depotHash(path))) continue;
    seen.add(depotHash(path));
    const helper = await open('rig', path, readRig);
    const graph =
      helper && graphPath ? await open('animation graph', graphPath, readAnimGraph) : undefined;
    if (helper) helpers.push({ name, rig: helper, graph });
  }

  const clipSets: ClipSet[] = [];
  for (const path of listSets(context, player, entity.components, main)) {
    const set = await open('clip set', path, readAnimSet);
    const setRig = set && (await open('rig', set.rig || main.animator.rig, readRig));
    if (set && setRig) clipSets.push({ rig: setRig, clips: set.clips });
    for (const { name, reason } of set?.skipped ?? []) {
      tracer.note(
        { code: 'clip-skipped', file: path, clip: name },
        `The clip ${name} is left out: ${reason}`,
      );
    }
  }
  const idles = [
    ...(view === 'creator' ? [constants.creatorIdleClip] : []),
    ...constants.idleClips,
  ];
  const key = digest(keys);
  return resources.cache.get(`animation ${key}`, async () => ({
    key,
    rig,
    helpers,
    clipSets,
    idle: chooseIdle(clipSets, idles),
  }));
}
