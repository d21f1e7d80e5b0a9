import type { AppearanceDefinition } from '@v/formats';
import { parseSelector } from '../archive-xl/dynamic-name.js';
import type { Resources } from '../resources/resources.js';
import { unique } from './collections.js';
import { ifReadable } from './if-readable.js';

const baseOf = (name: string): string => parseSelector(name).base;

async function definitionTexts(
  resources: Resources,
  definition: AppearanceDefinition,
): Promise<string[]> {
  const overrides = definition.partsOverrides.flatMap((part) => part.componentsOverrides);
  const holders = await Promise.all(
    definition.partsValues.map((part) => ifReadable(resources.entity(part))),
  );
  // Inline components are decoded on first use, which can fail.
  const inline = await ifReadable(Promise.resolve().then(() => definition.components));
  const components = [...holders.flatMap((part) => part?.components ?? []), ...(inline ?? [])];
  return [
    definition.name,
    ...overrides.map(({ meshAppearance }) => meshAppearance),
    ...components.flatMap(({ name, drawable }) =>
      drawable ? [name, drawable.geometry, drawable.meshAppearance] : [],
    ),
  ];
}

/** The names and templates below one root appearance. Only these can tell an item's states apart. */
export async function chainTexts(
  resources: Resources,
  rootEntity: string | undefined,
  appearance: string,
): Promise<string[]> {
  const root = rootEntity ? await ifReadable(resources.entity(rootEntity)) : undefined;
  const appearances = root?.appearances.filter(({ name }) => baseOf(name) === appearance) ?? [];
  const texts = [
    ...appearances.map(({ name }) => name),
    ...(root?.visualTags.map((tag) => tag.replace('EmptyAppearance:', '&')) ?? []),
  ];
  for (const { name, appearanceName, appearanceResource } of appearances) {
    const app = await ifReadable(resources.appearances(appearanceResource));
    const wanted = baseOf(appearanceName || name);
    for (const definition of app?.definitions ?? []) {
      if (baseOf(definition.name) === wanted)
        texts.push(...(await definitionTexts(resources, definition)));
    }
  }
  return unique(texts);
}
