import { depotHash, type FactoryRow, readFactory, type ReadOptions } from '@v/formats';
import {
  type ComponentIdentity,
  readAppearanceContents,
  readComponentIdentities,
  readEntityAppearances,
} from '@v/formats/internal';
import type {
  Container,
  Game,
  LoadOptions,
  ResolvedComponent,
  ResolvedItem,
  TweakRecord,
} from '@v/resolver';
import {
  BASE_BODY_TAG,
  groupBy,
  ifReadable,
  listModItems,
  meshUses,
  type ModFiles,
  type ModItem,
  parseSelector,
  unique,
  uniqueBy,
} from '@v/resolver/internal';

// An install can hold thousands of items. These functions start from the factories, and look up
// the records of only the few that concern the mod.

/** The most words that a body's tag has, as `ebb_rb_v2` has three. */
const MAX_TAG_WORDS = 3;

/** The factories that other mods list. */
const otherFactories = ({ install }: Game, { mod }: ModFiles): string[] =>
  install.xlFiles.flatMap(({ xl, mod: owner }) =>
    owner === mod.name ? [] : xl.factories.map(({ text }) => text),
  );

async function rowsOf({ resources }: Game, factories: readonly string[]): Promise<FactoryRow[]> {
  const rows: FactoryRow[] = [];
  for (const factory of factories)
    rows.push(...((await ifReadable(resources.decode(factory, readFactory))) ?? []));
  return rows;
}

/** Other mods' clothing records that use one of these rows. */
function recordsOf(
  { install }: Game,
  { mod }: ModFiles,
  rows: readonly FactoryRow[],
): TweakRecord[] {
  const names = new Set(rows.map(({ name }) => name));
  return (names.size === 0 ? [] : install.tweaks.tweakedRecords()).filter(
    (record) =>
      record.type === 'Clothing' &&
      record.origins.every((origin) => origin.mod !== mod.name) &&
      names.has(record.get('entityName', 'name') ?? ''),
  );
}

/** The paths that a mesh would replace, or be a refit of: its own, and each with `base_body` in it. */
function originalsOf(path: string): string[] {
  const words = [...path.matchAll(/[a-z\d]+/g)];
  const withBaseBody = words.flatMap(({ index }, at) =>
    words
      .slice(at, at + MAX_TAG_WORDS)
      .map(
        (last) => path.slice(0, index) + BASE_BODY_TAG + path.slice(last.index + last[0].length),
      ),
  );
  return [path, ...withBaseBody];
}

/** The factories of the mods that `meshes` may extend: the given ones, and those with an original. */
function parentFactories(game: Game, files: ModFiles, meshes: readonly string[]): string[] {
  const { depot } = game.install;
  const containerOf = (path: string): Container | undefined =>
    game.resources.locate(path)?.file.container;
  const factories = otherFactories(game, files);
  const isGiven = (factory: string): boolean => containerOf(factory)?.group === 'given';
  const originals = factories.every(isGiven) ? [] : unique(meshes.flatMap(originalsOf));
  const holders = new Set<Container | undefined>(
    originals.flatMap((path) => depot.findAll(depotHash(path)).map(({ container }) => container)),
  );
  return factories.filter((factory) => isGiven(factory) || holders.has(containerOf(factory)));
}

/** Other mods' items that draw some of `meshes`, which are the mod's. An add-on has only these. */
export async function parentItems(
  game: Game,
  files: ModFiles,
  meshes: readonly string[],
  options: LoadOptions,
): Promise<ModItem[]> {
  if (meshes.length === 0) return [];
  const rows = await rowsOf(game, parentFactories(game, files, meshes));
  const records = recordsOf(game, files, rows);
  const items = await listModItems(game, files, { ...options, records });
  return items.filter(({ looks }) =>
    meshUses(looks).some(({ component }) => files.supplies(component.geometry)),
  );
}

/** Every component below a root entity, as stored. Of thousands of files, none is worth caching. */
async function componentsBelow(
  { resources }: Game,
  rootEntity: string,
): Promise<ComponentIdentity[]> {
  const peek = <Value>(
    path: string,
    reader: (bytes: Uint8Array, options: ReadOptions) => Value,
  ): Promise<Value | undefined> =>
    ifReadable(resources.read(path).then(({ bytes, options }) => reader(bytes, options)));
  const appearances = (await peek(rootEntity, readEntityAppearances)) ?? [];
  const components: ComponentIdentity[] = [];
  for (const app of unique(appearances.map((one) => one.appearanceResource))) {
    const { parts = [], inline = [] } = (await peek(app, readAppearanceContents)) ?? {};
    components.push(...inline);
    for (const part of unique(parts))
      components.push(...((await peek(part, readComponentIdentities)) ?? []));
  }
  return components;
}

/** Other mods' items that have a component with the name or the id of one of `own`, on a feminine V. */
export async function itemsSharing(
  game: Game,
  files: ModFiles,
  own: readonly ResolvedComponent[],
): Promise<ResolvedItem[]> {
  if (own.length === 0) return [];
  const keys = new Set(own.flatMap(({ name, source }) => [name, source.id || name]));
  const isShared = ({ name, id }: ComponentIdentity): boolean =>
    keys.has(id) || keys.has(parseSelector(name).base);
  const byRoot = groupBy(await rowsOf(game, otherFactories(game, files)), ({ path }) => path);
  const sharing: FactoryRow[] = [];
  for (const [root, rows] of byRoot) {
    if ((await componentsBelow(game, root)).some(isShared)) sharing.push(...rows);
  }
  // The colours of one item share their components.
  const kinds = uniqueBy(
    recordsOf(game, files, sharing).filter(({ base, name }) => base && name),
    (record) =>
      `${record.get('entityName', 'name')} ${record.get('appearanceName', 'name')?.split('!')[0]}`,
  );
  return Promise.all(kinds.map(({ name = '' }) => game.resolveItem(name, { gender: 'female' })));
}
