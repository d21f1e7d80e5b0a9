import type { Entity } from '@v/formats';
import {
  type Game,
  InstallError,
  type LoadOptions,
  type MountedMod,
  type Note,
  type TweakRecord,
} from '@v/resolver';
import {
  ifReadable,
  listModItems,
  listModMeshes,
  meshUses,
  ModFiles,
  unique,
} from '@v/resolver/internal';
import { fitItems } from '../clipping/fit-items.js';
import { BODY_MESHES } from '../game-facts.js';
import { Collector, type ProgressOptions } from './collector.js';
import { followDefinitions } from './follow-definitions.js';
import { followFactories } from './follow-factories.js';
import { followMaterialFiles } from './follow-material-files.js';
import { followMaterials } from './follow-materials.js';
import { MissingFiles } from './missing-files.js';
import { itemsSharing, parentItems } from './other-mods.js';
import { distinctMeshes, openMeshes } from './own-meshes.js';
import { readPlayer } from './player.js';
import { routeNotes } from './route-notes.js';
import type { Survey } from './survey.js';
import { UncheckedList } from './unchecked.js';
import { findUnknownPatches } from './unknown-patches.js';
import { wornComponents, wornDefinitions, wornMeshes } from './worn.js';

/** A mod whose archive does not open is bad input, and nothing else about it can be judged. */
function assertReadable({ notes, files }: Collector): void {
  for (const { note } of notes) {
    if (note.code === 'archive-invalid' && files.holds(note.file))
      throw new InstallError('unreadable', note.file, note.reason);
  }
}

/** The mod's own items, and those of other mods that draw its meshes. */
async function followItems(
  collector: Collector,
  records: readonly TweakRecord[],
  { signal, onProgress }: ProgressOptions,
): Promise<Pick<Survey, 'items' | 'parents'>> {
  const { game, files } = collector;
  const options: LoadOptions = {
    signal,
    onProgress: (progress) => onProgress?.({ step: 'items', ...progress }),
  };
  const items = await listModItems(game, files, { ...options, records });
  const undrawn = listModMeshes(game, files, items).flatMap(({ path, uses }) =>
    uses.length > 0 ? [] : path,
  );
  const parents = await parentItems(game, files, undrawn, options);
  const isOwn = ({ file = '' }: Note): boolean => files.supplies(file) || files.holds(file);
  for (const look of items.flatMap(({ looks }) => looks)) {
    collector.addTrace(look.trace);
    for (const note of look.notes) collector.addNote(note, true, [look]);
  }
  for (const look of parents.flatMap(({ looks }) => looks)) {
    collector.addTrace(look.trace);
    for (const note of look.notes.filter(isOwn)) collector.addNote(note, true, [look]);
  }
  return { items, parents };
}

async function openEntities(collector: Collector): Promise<Map<string, Entity>> {
  const entities = new Map<string, Entity>();
  for (const path of collector.files.paths('ent')) {
    const entity = await collector.read(path, collector.game.resources.entity(path));
    if (entity) entities.set(path, entity);
  }
  return entities;
}

/** Follows every link of a mod in every state. */
export async function takeSurvey(
  game: Game,
  mod: MountedMod,
  options: ProgressOptions & { readonly clipping?: boolean },
): Promise<Survey> {
  const files = await ModFiles.open(game, mod);
  const collector = new Collector(game, files, options);
  for (const path of files.xlPaths) collector.addPath(path);
  for (const path of Object.values(BODY_MESHES)) files.learn(path);
  for (const note of game.notes) collector.addNote(note);
  assertReadable(collector);
  // The resolver would read a mesh's header now and its vertices later. This reads it once.
  for (const path of files.paths('mesh', 'morphtarget'))
    await ifReadable(game.resources.geometryFile(path));

  const records = game.install.tweaks.tweakedRecords(mod.name);
  const { items, parents } = await followItems(collector, records, options);
  const looks = items.flatMap((item) => item.looks);
  await followFactories(collector);
  const entities = await openEntities(collector);
  const drawn = await followDefinitions(collector, looks);
  const meshes = await openMeshes(
    collector,
    listModMeshes(game, files, [...items, ...parents]),
    drawn,
  );
  const materials = await followMaterials(collector, meshes);
  await followMaterialFiles(collector);

  const lent = meshUses(parents.flatMap((item) => item.looks)).filter(({ component }) =>
    files.supplies(component.geometry),
  );
  const worn = await wornComponents(game, [...meshUses(looks), ...lent], meshes);
  const ownComponents = worn.flatMap(({ component }) =>
    files.supplies(component.data.file) ? component : [],
  );
  const unchecked = new UncheckedList();
  for (const { note } of collector.notes) {
    if (note.code === 'options-left-out' && note.mod === mod.name)
      for (const name of note.left) unchecked.add('option', name);
  }
  const missingFiles = new MissingFiles(game, files, collector.references, meshes, unchecked);
  const hasUnknownPatch = findUnknownPatches(collector);
  const routed = routeNotes(collector.notes, { files, missingFiles, looks, hasUnknownPatch });
  const measured = unique([...looks, ...lent.map(({ look }) => look)]);
  return {
    game,
    hasGame: game.install.found.game !== undefined,
    files,
    missingFiles,
    player: await readPlayer(game),
    records,
    items,
    looks,
    parents,
    otherItems: await itemsSharing(game, files, ownComponents),
    definitions: await wornDefinitions(game, looks),
    worn,
    wornMeshes: wornMeshes(worn),
    meshes,
    drawnGeometry: distinctMeshes(meshes).filter(({ isUsed }) => isUsed),
    materials,
    entities,
    fittings: options.clipping ? await fitItems(collector, measured, unchecked) : [],
    unchecked,
    hasUnknownPatch,
    notesFor: (rule) => routed.get(rule) ?? [],
  };
}
