import { type AppearanceDefinition, type EntityComponent, depotHash } from '@v/formats';
import { memo } from '../memo.js';
import type { Resources } from '../resources/resources.js';
import type { Tracer } from '../tracer.js';

/** A component with where it came from, and the values that overrides have left it. */
export interface GatheredComponent {
  readonly name: string;
  readonly source: EntityComponent;
  /** The part `.ent`, or the `.app` for an inline component. */
  readonly file: string;
  /** The part that has it, or that has one of its name. */
  readonly part?: string;
  /** On an inline component: the part's own of that name, which it stands in for. */
  readonly twin?: EntityComponent;
  readonly visualTags: readonly string[];
  meshAppearance: string;
  chunkMask: bigint;
}

export interface GatherOptions {
  readonly resources: Resources;
  readonly tracer: Tracer;
  readonly app: string;
  /** The definition is a worn item's, and not a creator option's. */
  readonly isItem?: boolean;
  /** Overrides reach inline components too, as ArchiveXL has it in its customization scope. */
  readonly overridesInline?: boolean;
}

/** A component's name without ArchiveXL's conditions. */
export const baseName = (name: string): string => name.split(/[!&]/, 1)[0];

const asWritten = (
  source: EntityComponent,
): Pick<GatheredComponent, 'name' | 'source' | 'meshAppearance' | 'chunkMask'> => ({
  name: source.name,
  source,
  meshAppearance: source.drawable?.meshAppearance ?? 'default',
  chunkMask: source.drawable?.chunkMask ?? 0n,
});

async function gatherPart(
  path: string,
  { resources, tracer, app }: GatherOptions,
): Promise<GatheredComponent[]> {
  const code = resources.exists(path) ? 'part-not-entity' : 'part-missing';
  const reference = { code, file: app, field: 'partsValues' } as const;
  const entity = await tracer.open('part', path, reference, () => resources.entity(path));
  if (!entity) return [];
  tracer.notes.push(...entity.notes);
  const { appearances, components, visualTags } = entity;
  if (appearances.length > 0 && !components.some(({ drawable }) => drawable)) {
    tracer.broken(
      reference,
      { cause: 'wrong-kind', path },
      `${path} cannot be a part: it is a root entity.`,
    );
  }
  return components.map((one) => ({ ...asWritten(one), file: path, part: path, visualTags }));
}

function readInline(
  definition: AppearanceDefinition,
  { tracer, app }: GatherOptions,
): readonly EntityComponent[] {
  try {
    return definition.components;
  } catch (error) {
    tracer.unreadable('appearance file', app, error);
    return [];
  }
}

function applyOverrides(
  components: readonly GatheredComponent[],
  definition: AppearanceDefinition,
  { overridesInline, isItem }: GatherOptions,
): void {
  const reachable = components.filter(({ source, part }) => {
    const isThemed = overridesInline && source.drawable?.meshAppearance !== 'default';
    return source.drawable && (part !== undefined || isThemed);
  });
  const byName = new Map<string, GatheredComponent[]>();
  for (const component of reachable)
    memo(byName, baseName(component.name), () => []).push(component);
  for (const { partResource, componentsOverrides } of definition.partsOverrides) {
    // On an item, one with no part is for all of V, and body-plan applies it.
    if (partResource === '' && isItem) continue;
    const partHash = depotHash(partResource);
    for (const { componentName, meshAppearance, chunkMask } of componentsOverrides) {
      const forAll = componentName === '' && overridesInline;
      const named = byName.get(componentName) ?? [];
      const inPart = named.filter(({ part }) => part !== undefined && depotHash(part) === partHash);
      for (const component of forAll ? reachable : inPart.length > 0 ? inPart : named) {
        if (!forAll) component.chunkMask = chunkMask;
        if (meshAppearance !== 'default') component.meshAppearance = meshAppearance;
      }
    }
  }
}

/**
 * A definition's components: those of its parts and its own, overrides applied. The game's files
 * hold most of them in both places. Clothes are put together from their parts as they are
 * equipped; of a creator look the inline copy counts, unless only the part has been modded.
 */
export async function gatherComponents(
  definition: AppearanceDefinition,
  options: GatherOptions,
): Promise<GatheredComponent[]> {
  const { resources, app, isItem } = options;
  const fromParts: GatheredComponent[] = [];
  for (const path of definition.partsValues) fromParts.push(...(await gatherPart(path, options)));
  const twins = new Map(fromParts.map((component) => [component.name, component]));
  const inline = readInline(definition, options).flatMap((source): GatheredComponent | [] => {
    const twin = twins.get(source.name);
    if (twin && (isItem || (resources.isModded(twin.file) && !resources.isModded(app)))) return [];
    const { part, visualTags = [] } = twin ?? {};
    return { ...asWritten(source), file: app, part, twin: twin?.source, visualTags };
  });
  const inlineNames = new Set(inline.map(({ name }) => name));
  const components = [...fromParts.filter(({ name }) => !inlineNames.has(name)), ...inline];
  applyOverrides(components, definition, options);
  return components;
}
