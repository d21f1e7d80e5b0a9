import { readCr2w } from '../cr2w/read-cr2w.js';
import { readPackage } from '../cr2w/read-package.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ReadOptions } from '../read-options.js';
import type { AppearanceDefinition, AppearanceResource, PartOverrides } from './appearance.js';
import type { EntityComponent } from './component.js';
import {
  type ComponentIdentity,
  readChunkMask,
  readComponent,
  readIdentity,
} from './read-component.js';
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

const definitionsIn = (bytes: Uint8Array, options: ReadOptions): readonly RedObject[] =>
  readCr2w(bytes, options, 'appearanceAppearanceResource').root.objects('appearances');

const partsOf = (definition: RedObject): string[] =>
  definition.objects('partsValues').flatMap((part) => part.path('resource') ?? []);

function componentsOf(definition: RedObject, options: ReadOptions): readonly RedObject[] {
  const compiled = definition.buffer('compiledData');
  return readPackage(compiled, { ...options, references: 'hashes' }).roots;
}

function readDefinition(definition: RedObject, options: ReadOptions): AppearanceDefinition {
  let components: readonly EntityComponent[] | undefined;
  return {
    name: definition.string('name'),
    partsValues: partsOf(definition),
    partsOverrides: definition.objects('partsOverrides').map(readPartOverrides),
    visualTags: readTags(definition, 'visualTags'),
    resolvedDependencies: definition.paths('resolvedDependencies'),
    get components() {
      return (components ??= componentsOf(definition, options).map(readComponent));
    },
  };
}

/** Reads an `.app`. A definition's `components` are decoded, and may throw, on first use. */
export function readAppearances(bytes: Uint8Array, options: ReadOptions = {}): AppearanceResource {
  return { definitions: definitionsIn(bytes, options).map((one) => readDefinition(one, options)) };
}

/** The parts and the inline components of all of an `.app`'s definitions, with nothing else decoded. */
export function readAppearanceContents(
  bytes: Uint8Array,
  options: ReadOptions = {},
): { parts: string[]; inline: ComponentIdentity[] } {
  const definitions = definitionsIn(bytes, options);
  return {
    parts: definitions.flatMap(partsOf),
    inline: definitions.flatMap((one) => componentsOf(one, options).map(readIdentity)),
  };
}
