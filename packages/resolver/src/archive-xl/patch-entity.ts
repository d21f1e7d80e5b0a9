import {
  type AppearanceDefinition,
  type AppearanceResource,
  type EntityComponent,
  depotHash,
  type Entity,
} from '@v/formats';
import { memo } from '../memo.js';
import type { Tracer } from '../tracer.js';
import { type Patch, patchesProperty } from './resource-rules.js';

/** Later entries replace earlier ones of the same key in place, and the rest are appended. */
export function replaceOrAppend<Entry>(
  entries: readonly Entry[],
  added: readonly Entry[],
  keyOf: (entry: Entry) => string,
): Entry[] {
  const merged = [...entries];
  const places = new Map(merged.map((entry, index) => [keyOf(entry), index] as const).reverse());
  for (const entry of added) {
    const place = places.get(keyOf(entry)) ?? merged.length;
    places.set(keyOf(entry), place);
    merged[place] = entry;
  }
  return merged;
}

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

const componentKey = ({ name, id }: EntityComponent): string => `${id} ${name}`;

type Patcher<Resource> = (
  target: Resource,
  source: Resource,
  patch: Patch,
  tracer: Tracer,
) => Resource;

function patchEntity(target: Entity, source: Entity, patch: Patch): Entity {
  const added = <Item>(property: string, items: readonly Item[]): readonly Item[] =>
    patchesProperty(patch, property) ? items : [];
  const replacesRoot = patchesProperty(patch, 'entity') && source.className !== 'entEntity';
  const { className, tags } = replacesRoot ? source : target;
  const appearances = added('appearances', source.appearances);
  const components = added('components', source.components);
  return {
    className,
    tags,
    defaultAppearance: target.defaultAppearance,
    lacksTagSchema: target.lacksTagSchema,
    appearances: replaceOrAppend(target.appearances, appearances, ({ name }) => name),
    visualTags: union(target.visualTags, added('visualTags', source.visualTags)),
    components: replaceOrAppend(target.components, components, componentKey),
  };
}

/** Applies patches to the `.ent` at `path`. */
export const entityPatcher =
  (path: string): Patcher<Entity> =>
  (target, source, patch, tracer) => {
    if (
      target.lacksTagSchema &&
      source.visualTags.length > 0 &&
      patchesProperty(patch, 'visualTags')
    ) {
      const { text, file, line } = patch.source;
      const message = `${text} adds visual tags to ${path}, which has no visualTagsSchema. That is likely to crash the game.`;
      tracer.note({ code: 'patch-tags-no-schema', file, line, path }, message);
    }
    return patchEntity(target, source, patch);
  };

function extendDefinition(
  target: AppearanceDefinition,
  source: AppearanceDefinition,
  patch: Patch,
): AppearanceDefinition {
  const added = <Property extends Exclude<keyof AppearanceDefinition, 'name'>>(
    property: Property,
  ): AppearanceDefinition[Property] | [] =>
    patchesProperty(patch, property) ? source[property] : [];
  const parts = new Set(target.partsValues.map(depotHash));
  const newParts = added('partsValues').filter((path) => !parts.has(depotHash(path)));
  let components: readonly EntityComponent[] | undefined;
  return {
    name: target.name,
    partsValues: [...target.partsValues, ...newParts],
    partsOverrides: [...target.partsOverrides, ...added('partsOverrides')],
    visualTags: union(target.visualTags, added('visualTags')),
    resolvedDependencies: union(target.resolvedDependencies, source.resolvedDependencies),
    get components() {
      return (components ??= replaceOrAppend(target.components, added('components'), componentKey));
    },
  };
}

/** What ArchiveXL ignores of a patch for a definition that an earlier patch added. */
const FIXED_ONCE_ADDED = ['partsValues', 'partsOverrides', 'visualTags'] as const;

/** Applies patches to the `.app` at `path`, in their order. */
export function appearancePatcher(path: string): Patcher<AppearanceResource> {
  const addedByPatch = new Set<string>();
  return (target, source, patch, tracer) => {
    if (!patchesProperty(patch, 'appearances')) return target;
    const byName = new Map<string, AppearanceDefinition[]>();
    for (const added of source.definitions) memo(byName, added.name, () => []).push(added);

    const extend = (
      own: AppearanceDefinition,
      added: AppearanceDefinition,
    ): AppearanceDefinition => {
      const extended = extendDefinition(own, added, patch);
      if (!addedByPatch.has(own.name)) return extended;
      const ignored = FIXED_ONCE_ADDED.filter((key) => extended[key].length > own[key].length);
      if (added.name && ignored.length > 0) {
        const { text, file, line } = patch.source;
        const message = `ArchiveXL ignores the ${ignored.join(', ')} that ${text} gives "${own.name}": an earlier patch added that definition to ${path}.`;
        tracer.note({ code: 'patch-ignored', file, line, path, definition: own.name }, message);
      }
      return Object.assign(extended, ...ignored.map((key) => ({ [key]: own[key] })));
    };
    // A patch's definition with no name applies to every definition of the target.
    const forEvery = byName.get('') ?? [];
    const definitions = target.definitions.map((definition) =>
      [...((definition.name && byName.get(definition.name)) || []), ...forEvery].reduce(
        extend,
        definition,
      ),
    );
    const known = new Set(['', ...target.definitions.map(({ name }) => name)]);
    const newcomers = source.definitions.filter(({ name }) => !known.has(name));
    for (const { name } of newcomers) addedByPatch.add(name);
    return { definitions: [...definitions, ...newcomers] };
  };
}
