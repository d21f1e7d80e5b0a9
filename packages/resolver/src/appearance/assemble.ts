import { type ComponentOverride, toChunkMask } from '@v/body-plan';
import type { AppearanceDefinition, EntityComponent } from '@v/formats';
import { normalizeDepotPath } from '@v/formats/internal';
import {
  type Attributes,
  type DynamicName,
  parseSelector,
  selectComponents,
} from '../archive-xl/dynamic-name.js';
import { substitute } from '../archive-xl/substitution.js';
import { findMeshAppearance } from '../materials/mesh-appearance.js';
import { expandMeshPath } from './expand-mesh-path.js';
import {
  baseName,
  gatherComponents,
  type GatheredComponent,
  type GatherOptions,
} from './gather.js';
import { hairAppearance, type HatHair } from './hat-hair.js';
import { mountOf } from './mount.js';
import type { PartRig, ResolvedComponent } from './resolved-component.js';

export interface AssemblyOptions extends GatherOptions {
  /** V's attributes. Without them, conditions are not tested and templates lead to no mesh. */
  readonly attributes?: Attributes;
  /** Present for a dynamic item. */
  readonly dynamic?: DynamicName;
  readonly hair?: HatHair;
}

/** What one definition puts on V. */
export interface Assembly {
  readonly components: readonly ResolvedComponent[];
  /** Its overrides for all of V. */
  readonly overrides: readonly ComponentOverride[];
  readonly rigs: readonly PartRig[];
  /** Every component, drawn or not; a body mod's tag may be any of them. */
  readonly all: readonly EntityComponent[];
  /** It has conditions or templates, so it may differ from one V to another. */
  readonly readsAttributes: boolean;
}

const isTemplate = (text: string): boolean => text.startsWith('*');
const isConditional = ({ name }: GatheredComponent): boolean => parseSelector(name).weight > 0;

const fillIn = (text: string, { attributes, dynamic }: AssemblyOptions): string =>
  attributes ? substitute(text, dynamic?.locals ?? new Map(), attributes).text : text;

async function resolveComponent(
  component: GatheredComponent,
  definition: AppearanceDefinition,
  siblings: readonly EntityComponent[],
  options: AssemblyOptions,
): Promise<ResolvedComponent | undefined> {
  const { source, file, visualTags } = component;
  const { resources, attributes, dynamic, hair } = options;
  const written = source.drawable?.geometry;
  if (!written) return undefined;
  const name = baseName(component.name);
  const meshAppearance = fillIn(component.meshAppearance, options) || 'default';
  const chunkMask = toChunkMask(component.chunkMask);
  const mount = mountOf(source, siblings);
  const resolved = {
    name,
    meshAppearance,
    chunkMask,
    visualTags,
    source,
    data: { file, ...(mount && { mount }) },
  };
  const spelt = await resources.spell(written, [
    component.twin?.drawable?.geometry ?? '',
    ...definition.resolvedDependencies,
  ]);
  // A condition that holds switches a component on, whatever its file says.
  const isEnabled = source.isEnabled || (attributes !== undefined && isConditional(component));
  if (!isEnabled) return { ...resolved, geometry: spelt, enabled: false, fellBack: [] };

  options.tracer.step('component', component.name, { detail: source.className, from: file });
  const tracer = options.tracer.below();
  const found = isTemplate(written)
    ? attributes &&
      expandMeshPath(
        written,
        { file, field: `${component.name}.mesh` },
        { resources, tracer, attributes, dynamic },
      )
    : { path: spelt, fellBack: [] };
  if (!found) return undefined;
  const code = /[{}]/.test(found.path) ? 'substitution-syntax' : 'mesh-missing';
  const reference = { code, file, field: `${component.name}.mesh` } as const;
  const geometry = await tracer.open('mesh', found.path, reference, (path) =>
    resources.geometry(path),
  );
  if (!geometry) return undefined;
  tracer.notes.push(...geometry.notes);
  const drawn = hair?.components.includes(name)
    ? hairAppearance(
        geometry.appearances.map((one) => one.name),
        hair.color,
        meshAppearance,
      )
    : meshAppearance;
  findMeshAppearance(geometry, drawn, tracer, {
    file,
    field: `${component.name}.meshAppearance`,
  });
  const { morphNames } = geometry;
  return {
    ...resolved,
    geometry: normalizeDepotPath(found.path),
    meshAppearance: drawn,
    morphNames,
    fellBack: found.fellBack,
  };
}

/** From a definition to the components that it draws. */
export async function assemble(
  definition: AppearanceDefinition,
  options: AssemblyOptions,
): Promise<Assembly> {
  const { attributes, dynamic, tracer, resources, isItem } = options;
  const gathered = await gatherComponents(definition, options);
  const selected = attributes
    ? selectComponents(gathered, dynamic?.variant ?? '', attributes)
    : gathered;
  const readsAttributes = gathered.some(
    (one) =>
      isConditional(one) ||
      [one.meshAppearance, one.source.drawable?.geometry ?? ''].some(isTemplate),
  );
  const kept = new Set(selected);
  for (const { name } of gathered.filter((component) => !kept.has(component))) {
    tracer.step('component', name, {
      detail: 'off: another name fits this V better, or none does',
    });
  }
  const overrides = definition.partsOverrides
    .filter(({ partResource }) => partResource === '' && isItem)
    .flatMap(({ componentsOverrides }) => componentsOverrides)
    .map(({ componentName, meshAppearance, chunkMask }) => ({
      component: componentName,
      chunkMask: toChunkMask(chunkMask),
      meshAppearance: fillIn(meshAppearance, options),
    }));

  const all = selected.flatMap(({ source, twin }) => (twin ? [twin, source] : source));
  const ownAppearances = new Map(
    overrides
      .filter((one) => one.meshAppearance && one.meshAppearance !== 'default')
      .map((one) => [one.component, one.meshAppearance]),
  );
  const components: ResolvedComponent[] = [];
  const rigs: PartRig[] = [];
  for (const component of selected) {
    const { name, animator } = component.source;
    component.meshAppearance = ownAppearances.get(baseName(name)) ?? component.meshAppearance;
    const resolved = await resolveComponent(component, definition, all, options);
    if (resolved) components.push(resolved);
    if (animator)
      rigs.push({
        name,
        rig: await resources.spell(animator.rig, definition.resolvedDependencies),
      });
  }
  return { components, overrides, rigs, all, readsAttributes };
}
