import { depotHash, type Entity } from '@v/formats';
import { type Game, InstallError, type MountedMod } from '@v/resolver';
import { fitItems } from '../clipping/fit-items.js';
import { groupBy } from '../collect.js';
import { BODY_MESHES } from '../game-facts.js';
import type { Unchecked } from '../report.js';
import { attempt, ModFiles, xlPaths } from './mod-files.js';
import { routeNotes } from './route-notes.js';
import type { Look, ModMesh, Survey, WornComponent, WornDefinition } from './survey.js';
import { surroundings } from './surroundings.js';
import { Territory } from './territory.js';
import { openEntities, walkDefinitions, walkMaterialFiles } from './walk-files.js';
import { walkFactories } from './walk-factories.js';
import { walkItems } from './walk-items.js';
import { usesIn, walkMeshes } from './walk-meshes.js';
import { Walk, type WalkOptions } from './walk.js';

async function wornDefinitions(
  { resources }: Game,
  all: readonly Look[],
): Promise<WornDefinition[]> {
  const worn: WornDefinition[] = [];
  for (const [definition, looks] of groupBy(all, (look) => look.definition)) {
    if (!definition) continue;
    const parts = new Map<string, Entity>();
    for (const path of definition.partsValues) {
      const entity = await attempt(resources.entity(path));
      if (entity) parts.set(path, entity);
    }
    const isComplete = definition.partsValues.every((path) => parts.has(path));
    worn.push({ app: looks[0].app ?? '', definition, looks, parts, isComplete });
  }
  return worn;
}

async function wornComponents(
  { resources }: Game,
  looks: readonly Look[],
  meshes: readonly ModMesh[],
): Promise<WornComponent[]> {
  const byHash = new Map(meshes.map((mesh) => [depotHash(mesh.path), mesh]));
  const groups = groupBy(
    usesIn(looks),
    ({ component: { data, source, geometry, meshAppearance, chunkMask } }) =>
      [data.file, source.name, geometry, meshAppearance, chunkMask].join('\n'),
  );
  return Promise.all(
    Array.from(groups.values(), async (group) => {
      const [{ component }] = group;
      return {
        component,
        geometry: await resources.geometry(component.geometry),
        own: byHash.get(depotHash(component.geometry)),
        looks: group.map(({ look }) => look),
      };
    }),
  );
}

/** Reads what every rule would, in the form that serves them all, so that nothing is read twice. */
async function readAhead({ game: { resources }, files }: Walk): Promise<void> {
  for (const path of files.paths('mesh', 'morphtarget'))
    await attempt(resources.geometryFile(path));
}

/** Follows every link of a mod in every state. */
export async function takeSurvey(
  game: Game,
  mod: MountedMod,
  options: WalkOptions & { readonly clipping?: boolean },
): Promise<{ survey: Survey; unchecked: () => Unchecked[] }> {
  const files = await ModFiles.open(game, mod);
  const unread = game.notes.find(
    ({ code, file = '' }) => code === 'archive-invalid' && files.holds(file),
  );
  if (unread)
    throw new InstallError(
      'unreadable',
      unread.file ?? '',
      unread.message.replace(/^Skipped: |\.$/g, ''),
    );

  const walk = new Walk(game, files, options);
  for (const path of xlPaths(files)) walk.reach(path);
  for (const path of Object.values(BODY_MESHES)) files.learn(path);
  walk.record([], game.notes, []);
  await readAhead(walk);

  const records = game.install.tweaks
    .tweakedRecords()
    .filter(({ origins }) => origins.some((origin) => origin.mod === mod.name));
  const items = await walkItems(walk, records);
  const looks = items.flatMap((item) => item.looks);
  await walkFactories(walk);
  const entities = await openEntities(walk);
  const meshes = await walkMeshes(walk, looks, await walkDefinitions(walk, looks));
  await walkMaterialFiles(walk);

  const isAddOn =
    files.paths('csv').length === 0 &&
    files.xlFiles.every(({ xl: { factories, customizations } }) =>
      [factories, customizations.female, customizations.male].every(({ length }) => length === 0),
    );
  const territory = new Territory(game, files, walk.reached, meshes, isAddOn);
  const unchecked = new Map<string, Unchecked>();
  const leaveUnchecked: Survey['leaveUnchecked'] = (kind, name) =>
    void unchecked.set(`${kind} ${name}`, { kind, name });
  const lacks = (path: string): boolean => {
    if (game.resources.exists(path)) return false;
    if (territory.judge(path) === 'missing') return true;
    leaveUnchecked('resource', path);
    return false;
  };
  for (const { code, file = '' } of game.notes) {
    if (code === 'tweak-source-unread' && files.holds(file)) leaveUnchecked('record', file);
  }
  const routed = routeNotes(walk.sightings, { game, files, territory, lacks, looks });
  const survey: Survey = {
    ...(await surroundings(game, mod.name)),
    game,
    hasGame: game.install.found.game !== undefined,
    files,
    territory,
    records,
    items,
    looks,
    definitions: await wornDefinitions(game, looks),
    worn: await wornComponents(game, looks, meshes),
    meshes,
    entities,
    fittings: options.clipping ? await fitItems(walk, looks, leaveUnchecked) : [],
    noted: (code) => routed.get(code) ?? [],
    lacks,
    leaveUnchecked,
  };
  return { survey, unchecked: () => [...unchecked.values()] };
}
