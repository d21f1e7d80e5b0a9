import type { AppearanceDefinition } from '@v/formats';
import { ALL_CHUNKS } from '@v/formats/internal';

/** The `.app` files whose missing definitions ArchiveXL makes up. */
export const CUSTOMIZATION_SCOPE = 'player_customization.app';

const NUMBERED = /^\d._/;

/** A definition for a colour that a mod adds: another one, with its mesh appearance swapped. */
export function inventDefinition(
  definitions: readonly AppearanceDefinition[],
  name: string,
): AppearanceDefinition | undefined {
  const split = NUMBERED.test(name) ? -1 : name.lastIndexOf('__');
  const stem = split < 0 ? undefined : name.slice(0, split);
  const meshAppearance = name.slice(split < 0 ? 0 : split + 2).replace(NUMBERED, '');
  const sibling = stem && definitions.find((definition) => definition.name.startsWith(stem));
  const template = sibling || definitions.at(1) || definitions.at(0);
  if (!template) return undefined;

  const [first = { partResource: '', componentsOverrides: [] }, ...rest] = template.partsOverrides;
  const overrides =
    first.componentsOverrides.length > 0
      ? first.componentsOverrides
      : [{ componentName: '', chunkMask: ALL_CHUNKS }];
  const componentsOverrides = overrides.map((override) => ({ ...override, meshAppearance }));
  const { partsValues, visualTags, resolvedDependencies } = template;
  return {
    name,
    partsValues,
    visualTags,
    resolvedDependencies,
    partsOverrides: [{ ...first, componentsOverrides }, ...rest],
    get components() {
      return template.components;
    },
  };
}
