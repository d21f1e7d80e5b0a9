import {
  CREATOR_PARTS,
  depotHash,
  type Entity,
  FormatError,
  readCreator,
  readCr2w,
  type ReadOptions,
} from '@v/formats';
import type { Note } from '@v/resolver';
import { unique } from '../collect.js';
import { attempt } from './mod-files.js';
import type { Look } from './survey.js';
import { isGamePath } from './territory.js';
import type { Walk } from './walk.js';

/** Each definition, and each mesh appearance, that something other than an item draws. */
export type Drawn = Map<bigint, Set<string>>;

/** The class that each holds. A kind comes before those that it can refer to. */
const MATERIAL_FILES = new Map([
  ['mlsetup', 'Multilayer_Setup'],
  ['mltemplate', 'Multilayer_LayerTemplate'],
  ['mlmask', 'Multilayer_Mask'],
  ['xbm', 'CBitmapTexture'],
]);

function readOutline(
  bytes: Uint8Array,
  options: ReadOptions,
): { className: string; imports: readonly string[] } {
  const { root, imports } = readCr2w(bytes, options);
  return { className: root.className, imports };
}

/** A reader's result. A file that does not decode leaves a note. */
export async function open<Value>(
  walk: Walk,
  path: string,
  read: Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await read;
  } catch (error) {
    if (!(error instanceof FormatError)) return attempt(read);
    const note = {
      code: 'resource-broken',
      file: path,
      message: `It cannot be read: ${error.reason}.`,
    };
    walk.record([], [note], [], isInUse(walk, path));
    return undefined;
  }
}

const isInUse = ({ reached }: Walk, path: string): boolean =>
  reached.live.has(depotHash(path)) || isGamePath(path);

/** The definitions that the mod's additions to the creator offer, as `[app, name, addition]`. */
async function creatorChoices(walk: Walk): Promise<[string, string, string][]> {
  const { game, files } = walk;
  const choices: [string, string, string][] = [];
  for (const { xl, file } of files.xlFiles) {
    for (const { text, line } of [...xl.customizations.female, ...xl.customizations.male]) {
      if (!game.resources.exists(text)) {
        const message = `The creator addition ${text} does not exist.`;
        walk.record(
          [],
          [{ code: 'customization-missing', file, line, missing: text, message }],
          [],
        );
      }
      const creator = await open(walk, text, game.resources.decode(text, readCreator));
      for (const option of CREATOR_PARTS.flatMap((part) => creator?.[part].options ?? [])) {
        if (option.kind !== 'appearance' || option.resource === '') continue;
        for (const { name } of option.choices)
          if (name) choices.push([option.resource, name, text]);
      }
    }
  }
  return choices;
}

/**
 * Follows the definitions that no item leads to: those of creator options, of replacements for the
 * game's files, and of files that nothing uses. Gives the mesh appearances that they draw.
 */
export async function walkDefinitions(walk: Walk, looks: readonly Look[]): Promise<Drawn> {
  const { game, files } = walk;
  const drawn: Drawn = new Map();
  const follow = async (app: string, name: string, isLive: boolean, from = app): Promise<void> => {
    const { trace, notes, components } = await game.resolveDefinition(app, name);
    // Only an item's record can say whether a template is meant to be expanded.
    const kept = notes.filter(
      ({ code, missing = '' }) => code !== 'dynamic-tag-missing' && !missing.startsWith('*'),
    );
    walk.record(
      trace,
      kept.map((note): Note => ({ ...note, file: note.file ?? from })),
      [],
      isLive,
    );
    for (const { geometry, meshAppearance } of isLive ? components : []) {
      const hash = depotHash(geometry);
      drawn.set(hash, (drawn.get(hash) ?? new Set<string>()).add(meshAppearance));
    }
  };
  const choices = await creatorChoices(walk);
  for (const [app, name, addition] of choices) await follow(app, name, true, addition);
  const chosen = new Set(choices.map(([app]) => depotHash(app)));
  const worn = new Set(looks.map(({ definition }) => definition));
  const wornApps = new Set(unique(looks.map(({ app }) => app ?? '')).map(depotHash));
  for (const app of files.paths('app')) {
    const hash = depotHash(app);
    const file = await open(walk, app, game.resources.appearances(app));
    // Of a file that items or options use, the rest is spare, unless the game uses it too.
    const isLive =
      isGamePath(app) || (isInUse(walk, app) && !wornApps.has(hash) && !chosen.has(hash));
    for (const definition of file?.definitions ?? []) {
      if (!worn.has(definition)) await follow(app, definition.name, isLive);
    }
  }
  return drawn;
}

export async function openEntities(walk: Walk): Promise<Map<string, Entity>> {
  const entities = new Map<string, Entity>();
  for (const path of walk.files.paths('ent')) {
    const entity = await open(walk, path, walk.game.resources.entity(path));
    if (entity) entities.set(path, entity);
  }
  return entities;
}

/** Opens the files that materials use, which resolving a material does not, and looks up their own. */
export async function walkMaterialFiles(walk: Walk): Promise<void> {
  const { resources } = walk.game;
  const code = 'material-resource-wrong';
  for (const [extension, expected] of MATERIAL_FILES) {
    for (const file of walk.files.paths(extension)) {
      const isLive = isInUse(walk, file);
      if (extension === 'xbm' && !walk.reached.live.has(depotHash(file))) continue;
      const { className = expected, imports = [] } =
        (await open(walk, file, resources.decode(file, readOutline, 'body'))) ?? {};
      if (className !== expected) {
        walk.record(
          [],
          [{ code, file, message: `It holds a ${className}, and is named as an .${extension}.` }],
          [],
          isLive,
        );
      }
      for (const path of imports) {
        walk.reach(path, isLive);
        if (path === '' || resources.exists(path)) continue;
        const message = `${path}, which one of its layers uses, does not exist.`;
        walk.record([], [{ code, file, missing: path, message }], [], isLive);
      }
    }
  }
}
