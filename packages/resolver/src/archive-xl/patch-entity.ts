import {
  type AppearanceDefinition,
  type AppearanceResource,
  type Component,
  depotHash,
  type Entity,
} from '@v/formats';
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

const componentKey = ({ name, id }: Component): string => `${id} ${name}`;

export function patchEntity(target: Entity, source: Entity, patch: Patch): Entity {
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
    appearances: replaceOrAppend(target.appearances, appearances, ({ name }) => name),
    visualTags: union(target.visualTags, added('visualTags', source.visualTags)),
    components: replaceOrAppend(target.components, components, componentKey),
  };
}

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
  let components: readonly Component[] | undefined;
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

export function patchAppearances(
  target: AppearanceResource,
  source: AppearanceResource,
  patch: Patch,
): AppearanceResource {
  if (!patchesProperty(patch, 'appearances')) return target;
  const byName = new Map<string, AppearanceDefinition[]>();
  for (const added of source.definitions) {
    byName.set(added.name, [...(byName.get(added.name) ?? []), added]);
  }
  const forEvery = byName.get('') ?? [];
  const definitions = target.definitions.map((definition) =>
    [...((definition.name && byName.get(definition.name)) || []), ...forEvery].reduce(
      (extended, added) => extendDefinition(extended, added, patch),
      definition,
    ),
  );
  const known = new Set(['', ...target.definitions.map(({ name }) => name)]);
  return {
    definitions: [...definitions, ...source.definitions.filter(({ name }) => !known.has(name))],
  };
}
