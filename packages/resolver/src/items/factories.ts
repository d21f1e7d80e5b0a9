import { depotHash, type EntityTags, readFactory, readVisualTagPreset } from '@v/formats';
import { type Context, perGame } from '../context.js';
import { memo } from '../memo.js';
import type { Note } from '../notes.js';
import { Tracer } from '../tracer.js';

export interface FactoryEntry {
  /** The root entity. */
  readonly path: string;
  readonly factory: string;
}

export interface Factories {
  /** By `entityName`, in load order: the last one counts. */
  readonly rows: ReadonlyMap<string, readonly FactoryEntry[]>;
  readonly count: number;
  readonly notes: readonly Note[];
}

async function readFactories(
  { resources }: Context,
  listed: readonly { text: string; file?: string; line?: number }[],
): Promise<Factories> {
  const tracer = new Tracer();
  const rows = new Map<string, FactoryEntry[]>();
  const tables = await Promise.all(
    listed.map(({ text, ...where }) =>
      tracer.open('factory', text, { code: 'factory-unregistered', ...where }, () =>
        resources.decode(text, readFactory),
      ),
    ),
  );
  tables.forEach((table, index) => {
    for (const { name, path } of table ?? []) {
      memo(rows, name, () => []).push({ path, factory: listed[index].text });
    }
  });
  return { rows, count: tables.filter(Boolean).length, notes: tracer.notes };
}

const existing = ({ resources }: Context, paths: readonly string[]): { text: string }[] =>
  paths.filter((path) => resources.exists(path)).map((text) => ({ text }));

/** The game's item factories, then those that `.xl` files list. */
export const openFactories = perGame((context: Context) =>
  readFactories(context, [
    ...existing(context, context.constants.factories),
    ...context.install.xlFiles.flatMap(({ xl, file }) =>
      xl.factories.map((entry) => ({ ...entry, file })),
    ),
  ]),
);

/** Every factory in the game's own lists, whose one column is a factory's path. */
const openListedFactories = perGame(async (context: Context) => {
  const lists = await readFactories(context, existing(context, context.constants.factoryLists));
  return readFactories(context, existing(context, [...lists.rows.keys()]));
});

/** The rows for an `entityName`, in load order. */
export async function findFactoryRows(
  context: Context,
  entityName: string,
): Promise<readonly FactoryEntry[]> {
  return (
    (await openFactories(context)).rows.get(entityName) ??
    (await openListedFactories(context)).rows.get(entityName) ??
    []
  );
}

export const openPreset = perGame(async ({ resources, constants }: Context) => {
  const path = resources.firstOf(constants.visualTagPreset);
  const entities = resources.exists(path) ? await resources.decode(path, readVisualTagPreset) : [];
  return new Map<bigint, EntityTags>(entities.map((entity) => [entity.entityPathHash, entity]));
});

/** The cooked tags of one root appearance. */
export async function presetTags(
  context: Context,
  rootEntity: string,
  appearance: string,
  tracer: Tracer,
): Promise<string[]> {
  try {
    const entity = (await openPreset(context)).get(depotHash(rootEntity));
    return [...(entity?.appearances.get(appearance) ?? []), ...(entity?.commonVisualTags ?? [])];
  } catch (error) {
    const path = context.resources.firstOf(context.constants.visualTagPreset);
    tracer.unreadable('visual tag preset', path, error);
    return [];
  }
}
