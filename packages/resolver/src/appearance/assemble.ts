import { type ComponentOverride, toChunkMask } from '@v/body-plan';
import { type AppearanceDefinition, type Component, normalizeDepotPath } from '@v/formats';
import { type Attributes, type DynamicName, selectComponents } from '../archive-xl/dynamic-name.js';
import { substitute, substitutePath } from '../archive-xl/substitution.js';
import { findMeshAppearance } from '../materials/mesh-appearance.js';
import type { Tracer } from '../tracer.js';
import {
  baseName,
  gatherComponents,
  type GatheredComponent,
  type GatherOptions,
} from './gather.js';
import { mountOf } from './mount.js';
import type { PartRig, ResolvedComponent } from './resolved-component.js';

export interface AssemblyOptions extends GatherOptions {
  /** Present for a dynamic item. */
  readonly dynamic?: DynamicName & { readonly state: Attributes };
}

/** What one definition puts on V. */
export interface Assembly {
  readonly components: readonly ResolvedComponent[];
  /** Its overrides for all of V. */
  readonly overrides: readonly ComponentOverride[];
  readonly rigs: readonly PartRig[];
  /** Every component, drawn or not; a body mod's tag may be any of them. */
  readonly all: readonly Component[];
}

const fillIn = (text: string, { dynamic }: AssemblyOptions): string =>
  dynamic ? substitute(text, dynamic.locals, dynamic.state).text : text;

interface FoundPath {
  readonly path: string;
  readonly fellBack: readonly string[];
}

/** The mesh that a template means for this V; nothing when an optional one is left out. */
function expandGeometry(
  { name, file }: GatheredComponent,
  template: string,
  { dynamic, resources }: AssemblyOptions,
  tracer: Tracer,
): FoundPath | undefined {
  const where = { file, field: `${name}.mesh` };
  if (!dynamic) {
    const message = `${template} is not expanded: the item needs a ! in its appearanceName and the tag DynamicAppearance on its root entity.`;
    tracer.note({ code: 'dynamic-tag-missing', ...where, template, missing: template }, message);
    return undefined;
  }
  const exists = (path: string): boolean => resources.exists(path);
  const found = substitutePath(template, dynamic.locals, dynamic.state, exists);
  const detail = found.tried.length > 0 ? `no such file: ${found.tried.join(', ')}` : undefined;
  tracer.step('template', template, { detail });
  if (found.exists) {
    const { text: path, fellBack, tried } = found;
    if (fellBack.length > 0) {
      const message = `${tried[0]} does not exist, so ${path} stands in.`;
      const code = fellBack.includes('body') ? 'body-fallback' : 'feet-fallback';
      tracer.note({ code, ...where, template, path, missing: tried[0] }, message);
    }
    return { path, fellBack };
  }
  if (found.text === '') return undefined;
  const { used, missed, tried } = found;
  const isVariant = (attribute: string): boolean => attribute.startsWith('variant');
  const isMalformed = used.length === 0 || !missed.every(isVariant);
  const isByBody = used.includes('body') || used.includes('gender');
  const code = isMalformed
    ? 'substitution-syntax'
    : used.some(isVariant)
      ? 'variant-mesh-missing'
      : isByBody
        ? 'base-body-missing'
        : 'mesh-missing';
  const unknown = missed.length > 0 ? ` Nothing defines {${missed.join('}, {')}}.` : '';
  const message = `${template} leads to no file: tried ${tried.join(', ')}.${unknown}`;
  const cause = missed.length > 0 ? 'undefined-attribute' : 'no-file';
  tracer.broken({ code, ...where }, { cause, template, missing: tried.at(-1) }, message);
  return undefined;
}

async function resolveComponent(
  component: GatheredComponent,
  definition: AppearanceDefinition,
  siblings: readonly Component[],
  options: AssemblyOptions,
): Promise<ResolvedComponent | undefined> {
  const { source, file, visualTags } = component;
  const { resources, dynamic } = options;
  const written = source.drawable?.geometry;
  if (!written) return undefined;
  const name = dynamic ? baseName(component.name) : component.name;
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
  if (!source.isEnabled) return { ...resolved, geometry: spelt, enabled: false, fellBack: [] };

  options.tracer.step('component', component.name, { detail: source.className, from: file });
  const tracer = options.tracer.below();
  const found = written.startsWith('*')
    ? expandGeometry(component, written, options, tracer)
    : { path: spelt, fellBack: [] };
  if (!found) return undefined;
  const code = /[{}]/.test(found.path) ? 'substitution-syntax' : 'mesh-missing';
  const reference = { code, file, field: `${component.name}.mesh` } as const;
  const geometry = await tracer.open('mesh', found.path, reference, (path) =>
    resources.geometry(path),
  );
  if (!geometry) return undefined;
  tracer.notes.push(...geometry.notes);
  findMeshAppearance(geometry, meshAppearance, tracer, {
    file,
    field: `${component.name}.meshAppearance`,
  });
  const { morphNames } = geometry;
  return {
    ...resolved,
    geometry: normalizeDepotPath(found.path),
    morphNames,
    fellBack: found.fellBack,
  };
}

/** From a definition to the components that it draws. */
export async function assemble(
  definition: AppearanceDefinition,
  options: AssemblyOptions,
): Promise<Assembly> {
  const { dynamic, tracer, resources, isItem } = options;
  const gathered = await gatherComponents(definition, options);
  const selected = dynamic ? selectComponents(gathered, dynamic.variant, dynamic.state) : gathered;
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
  return { components, overrides, rigs, all };
}
