import { readCr2w } from '../cr2w/read-cr2w.js';
import { readPackage } from '../cr2w/read-package.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ReadOptions } from '../read-options.js';
import type { AppearanceDefinition, AppearanceResource, PartOverrides } from './appearance.js';
import type { EntityComponent } from './component.js';
import { readChunkMask, readComponent } from './read-component.js';
import { readTags } from './tag-list.js';

function readPartOverrides(overrides: RedObject): PartOverrides {
  return {
    partResource: overrides.string('partResource'),
    componentsOverrides: overrides.objects('componentsOverrides').map((override) => ({
      componentName: override.string('componentName'),
      meshAppearance: override.string('meshAppearance') || 'default',
      chunkMask: readChunkMask(override),
    })),
  };
}

function readDefinition(definition: RedObject, options: ReadOptions): AppearanceDefinition {
  let components: readonly EntityComponent[] | undefined;
  const readComponents = (): EntityComponent[] => {
    const compiled = definition.buffer('compiledData');
    const { roots } = readPackage(compiled, { ...options, references: 'hashes' });
    return roots.map(readComponent);
  };
  return {
    name: definition.string('name'),
    partsValues: definition.objects('partsValues').flatMap((part) => part.path('resource') ?? []),
    partsOverrides: definition.objects('partsOverrides').map(readPartOverrides),
    visualTags: readTags(definition, 'visualTags'),
    resolvedDependencies: definition.paths('resolvedDependencies'),
    get components() {
      return (components ??= readComponents());
    },
  };
}

/** Reads an `.app`. A definition's `components` are decoded, and may throw, on first use. */
export function readAppearances(bytes: Uint8Array, options: ReadOptions = {}): AppearanceResource {
  const { root } = readCr2w(bytes, options, 'appearanceAppearanceResource');
  return { definitions: root.objects('appearances').map((one) => readDefinition(one, options)) };
}
