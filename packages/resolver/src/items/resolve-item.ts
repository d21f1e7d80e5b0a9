import { depotHash, type Entity, type TweakId } from '@v/formats';
import { assemble, type AssemblyOptions } from '../appearance/assemble.js';
import { bodyTagsOf } from '../archive-xl/body-tags.js';
import { parseDynamicName } from '../archive-xl/dynamic-name.js';
import { type Context, perGame } from '../context.js';
import { Tracer } from '../tracer.js';
import type { TweakRecord } from '../tweaks/tweaks.js';
import { type FactoryEntry, findFactoryRows, openFactories, presetTags } from './factories.js';
import { referenceIn, nameOf, namesIn, outfitSlotOf } from './item-record.js';
import { stateAttributes, suffixValues } from './item-state.js';
import type { ItemState, ResolvedItem } from './resolved-item.js';
import { selectDefinition, selectRootAppearance } from './select-appearance.js';

export const DYNAMIC_TAG = 'DynamicAppearance';

/** An item's links, filled in as far as they lead. */
type Chain = { -readonly [Key in keyof ResolvedItem]: ResolvedItem[Key] };

function readField(record: TweakRecord, field: string, tracer: Tracer): string {
  const flat = record.flat(field, 'name');
  const origin = flat?.origins.at(-1);
  tracer.step(field, flat?.value || 'none', origin && { from: `${origin.file}:${origin.line}` });
  return flat?.value ?? '';
}

async function findRow(
  context: Context,
  record: TweakRecord,
  tracer: Tracer,
): Promise<FactoryEntry | undefined> {
  const entityName = readField(record, 'entityName', tracer);
  const listed = await findFactoryRows(context, entityName);
  const row = listed.at(-1);
  if (!row) {
    const { rows } = await openFactories(context);
    const reference = referenceIn(record, 'entityName', 'factory-row-broken');
    tracer.missing(
      reference,
      `No factory lists the entity "${entityName}".`,
      entityName,
      rows.keys(),
    );
    return undefined;
  }
  tracer.step('factory', row.factory, { isPath: true });
  const rival = listed.find(({ path }) => depotHash(path) !== depotHash(row.path));
  if (rival) {
    const message = `${rival.factory} and ${row.factory} both list "${entityName}". The last is used here; the game may use either.`;
    tracer.note(
      { code: 'factory-row-repeated', file: row.factory, entityName, rival: rival.factory },
      message,
    );
  }
  return row;
}

async function openRoot(
  { resources }: Context,
  row: FactoryEntry,
  tracer: Tracer,
): Promise<Entity | undefined> {
  const reference = { code: 'factory-row-broken', file: row.factory, field: 'path' } as const;
  const root = await tracer.open('root entity', row.path, reference, (path) =>
    resources.entity(path),
  );
  tracer.notes.push(...(root?.notes ?? []));
  if (root?.appearances.length !== 0) return root;
  tracer.broken(
    reference,
    { cause: 'wrong-kind', path: row.path },
    `${row.path} cannot be a root entity: it has no appearances.`,
  );
  return undefined;
}

async function follow(
  context: Context,
  record: TweakRecord,
  state: ItemState,
  chain: Chain,
  tracer: Tracer,
): Promise<void> {
  const { resources } = context;
  const row = await findRow(context, record, tracer);
  chain.factory = row?.factory;
  const root = row && (await openRoot(context, row, tracer));
  if (!row || !root) return;
  chain.rootEntity = row.path;
  chain.tags = [...(chain.tags ?? []), ...root.visualTags];

  const written = readField(record, 'appearanceName', tracer);
  const name = parseDynamicName(written);
  if (name && !root.visualTags.includes(DYNAMIC_TAG)) {
    const message = `"${written}" is a dynamic name, but ${row.path} lacks the visual tag ${DYNAMIC_TAG}.`;
    tracer.note(
      { code: 'dynamic-tag-missing', file: row.path, field: 'visualTagsSchema' },
      message,
    );
    return;
  }
  chain.variant = name?.variant;
  const suffixes = name ? [] : suffixValues(namesIn(context, record, 'appearanceSuffixes'), state);
  const reference = referenceIn(record, 'appearanceName', 'root-appearance-missing');
  const query = { root, path: row.path, name: name?.base ?? written, suffixes, reference };
  const appearance = selectRootAppearance(query, tracer);
  if (!appearance) return;
  chain.rootAppearance = appearance.name;
  chain.presetTags = await presetTags(context, row.path, appearance.name, tracer);
  chain.tags = [...chain.tags, ...chain.presetTags];

  const app = appearance.appearanceResource;
  const appReference = {
    code: 'app-definition-missing',
    file: row.path,
    field: 'appearanceResource',
  } as const;
  if (app === '')
    return tracer.broken(
      appReference,
      { cause: 'empty' },
      `The appearance "${appearance.name}" names no .app file.`,
    );
  const file = await tracer.open('appearance file', app, appReference, () =>
    resources.appearances(app),
  );
  if (!file) return;
  tracer.notes.push(...file.notes);
  chain.app = app;
  const hair = {
    components: record.get('hairSkinnedMeshComponents', 'names') ?? [],
    color: state.colors?.hair_color ?? '',
  };
  const attributes = stateAttributes(state);
  const options: AssemblyOptions = {
    resources,
    tracer,
    app,
    attributes,
    dynamic: name,
    isItem: true,
    hair,
  };
  const definitionName = appearance.appearanceName || appearance.name;
  const definition = selectDefinition(file.definitions, definitionName, options);
  if (!definition) return;
  const { components, overrides, rigs, all } = await assemble(definition, {
    ...options,
    tracer: tracer.below(),
  });
  const definitionTags = definition.visualTags;
  Object.assign(chain, {
    definition,
    definitionTags,
    components,
    overrides,
    rigs,
    bodyTags: bodyTagsOf(all),
  });
  chain.tags = [...new Set([...chain.tags, ...definitionTags])];
  if (chain.tags.length > 0) tracer.step('tags', chain.tags.join(', '));
}

/** From a record to its components: factory, root entity, `.app`, parts, meshes. */
export async function resolveItem(
  context: Context,
  record: TweakRecord,
  area: string,
  state: ItemState,
  { suggests = true } = {},
): Promise<ResolvedItem> {
  const id = nameOf(context, record);
  const tracer = new Tracer(id, [], [], suggests);
  const origin = record.origins.at(0);
  tracer.step('record', id, {
    from:
      record.compiled || !origin ? context.install.found.tweakDb : `${origin.file}:${origin.line}`,
    detail: record.base && `based on ${nameOf(context, record.base)}`,
  });
  const isBlocked = record.get('tags', 'names')?.includes('TransmogBlocked');
  const chain: Chain = {
    id,
    area,
    tags: [...(record.get('visualTags', 'names') ?? []), ...(isBlocked ? ['TransmogBlocked'] : [])],
    garmentOffset: record.get('garmentOffset', 'number'),
    outfitSlot: outfitSlotOf(context, record, area),
    components: [],
    rigs: [],
    bodyTags: [],
    notes: tracer.notes,
    trace: tracer.steps,
  };
  await follow(context, record, state, chain, tracer.below());
  return chain;
}

/** `resolveItem`, remembered. The record must exist. */
export const resolveWorn = perGame(
  (context: Context, id: TweakId, area: string, state: ItemState) =>
    resolveItem(context, context.install.tweaks.record(id) as TweakRecord, area, state),
);
