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

/** The game's factories, then those that `.xl` files list. */
export const openFactories = perGame(async (context: Context): Promise<Factories> => {
  const { resources, constants, install } = context;
  const tracer = new Tracer();
  const listed = [
    ...constants.factories.filter((path) => resources.exists(path)).map((text) => ({ text })),
    ...install.xlFiles.flatMap(({ xl, file }) => xl.factories.map((entry) => ({ ...entry, file }))),
  ];
  const tables = await Promise.all(
    listed.map(({ text, ...where }) =>
      tracer.open('factory', text, { code: 'factory-unregistered', ...where }, () =>
        resources.decode(text, readFactory),
      ),
    ),
  );
  const rows = new Map<string, FactoryEntry[]>();
  tables.forEach((table, index) => {
    for (const { name, path } of table ?? []) {
      memo(rows, name, () => []).push({ path, factory: listed[index].text });
    }
  });
  return { rows, count: tables.filter(Boolean).length, notes: tracer.notes };
});

const openPreset = perGame(async ({ resources, constants }: Context) => {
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
