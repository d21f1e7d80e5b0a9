import { type AppearanceDefinition, type Component, depotHash } from '@v/formats';
import type { Resources } from '../resources/resources.js';
import type { Trail } from '../trail.js';

/** A component with where it came from, and the values that overrides have left it. */
export interface Gathered {
  readonly name: string;
  readonly source: Component;
  /** The part `.ent`, or the `.app` for an inline component. */
  readonly file: string;
  /** The part that has it, or that has one of its name. */
  readonly part?: string;
  readonly visualTags: readonly string[];
  meshAppearance: string;
  chunkMask: bigint;
}

export interface Gathering {
  readonly resources: Resources;
  readonly trail: Trail;
  readonly app: string;
  /**
   * Which copy counts when a part and the definition both hold a name. The game puts clothes
   * together from their parts as they are equipped, and takes the creator's looks ready-made.
   */
  readonly prefer: 'part' | 'inline';
  /** Overrides reach inline components too, as ArchiveXL has it in its customization scope. */
  readonly overridesInline?: boolean;
}

const gathered = (source: Component, file: string, part?: Gathered | Part): Gathered => ({
  name: source.name,
  source,
  file,
  part: part?.part,
  visualTags: part?.visualTags ?? [],
  meshAppearance: source.drawable?.meshAppearance ?? 'default',
  chunkMask: source.drawable?.chunkMask ?? 0n,
});

type Part = Pick<Gathered, 'part' | 'visualTags'>;

async function gatherPart(path: string, { resources, trail, app }: Gathering): Promise<Gathered[]> {
  const where = { file: app, field: 'partsValues' };
  const code = resources.exists(path) ? 'part-not-entity' : 'part-missing';
  const entity = await trail.open('part', path, { code, ...where }, () => resources.entity(path));
  if (!entity) return [];
  trail.notes.push(...entity.notes);
  if (entity.appearances.length > 0 && !entity.components.some(({ drawable }) => drawable)) {
    trail.note({ code, ...where }, `${path} cannot be a part: it is a root entity.`);
  }
  const part = { part: path, visualTags: entity.visualTags };
  return entity.components.map((component) => gathered(component, path, part));
}

function inlineComponents(
  definition: AppearanceDefinition,
  { trail, app }: Gathering,
): readonly Component[] {
  try {
    return definition.components;
  } catch (error) {
    trail.failed('appearance file', app, { code: 'resource-broken', file: app }, error);
    return [];
  }
}

function applyOverrides(
  components: readonly Gathered[],
  definition: AppearanceDefinition,
  { overridesInline, prefer }: Gathering,
): void {
  const reachable = components.filter(({ source, part }) => {
    const isThemed = overridesInline && source.drawable?.meshAppearance !== 'default';
    return source.drawable && (part !== undefined || isThemed);
  });
  for (const { partResource, componentsOverrides } of definition.partsOverrides) {
    // On an item, one with no part is for all of V, and body-plan applies it.
    if (partResource === '' && prefer === 'part') continue;
    const partHash = depotHash(partResource);
    for (const { componentName, meshAppearance, chunkMask } of componentsOverrides) {
      const forAll = componentName === '' && overridesInline;
      const named = reachable.filter(({ name }) => forAll || baseName(name) === componentName);
      const inPart = named.filter(({ part }) => part !== undefined && depotHash(part) === partHash);
      for (const component of inPart.length > 0 && !forAll ? inPart : named) {
        if (!forAll) component.chunkMask = chunkMask;
        if (meshAppearance !== 'default') component.meshAppearance = meshAppearance;
      }
    }
  }
}

/** A component's name without ArchiveXL's conditions. */
export const baseName = (name: string): string => name.split(/[!&]/, 1)[0];

/** A definition's components: those of its parts and its own, one of each, overrides applied. */
export async function gatherComponents(
  definition: AppearanceDefinition,
  gathering: Gathering,
): Promise<Gathered[]> {
  const fromParts: Gathered[] = [];
  for (const path of definition.partsValues) fromParts.push(...(await gatherPart(path, gathering)));
  const twins = new Map(fromParts.map((component) => [component.name, component]));
  const inline = inlineComponents(definition, gathering).map((component) =>
    gathered(component, gathering.app, twins.get(component.name)),
  );
  const inlineNames = new Set(inline.map(({ name }) => name));
  const components =
    gathering.prefer === 'part'
      ? [...fromParts, ...inline.filter(({ name }) => !twins.has(name))]
      : [...inline, ...fromParts.filter(({ name }) => !inlineNames.has(name))];
  applyOverrides(components, definition, gathering);
  return components;
}
