import { readAnimGraph } from '../animation/read-anim-graph.js';
import { readAnimSet } from '../animation/read-anim-set.js';
import { readRig } from '../animation/read-rig.js';
import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import { CREATOR_PARTS } from '../creator/creator.js';
import { readCreator } from '../creator/read-creator.js';
import { readAppearances } from '../entity/read-appearances.js';
import { readEntity } from '../entity/read-entity.js';
import { toMaterial } from '../material/read-material.js';
import { RESOURCE_READERS, resourcePaths, toMaterialResource } from '../material/resource.js';
import { decodeMesh } from '../mesh/decode-mesh.js';
import { toGeometryFile } from '../mesh/mesh-file.js';
import type { ReadOptions } from '../read-options.js';
import { readFactory } from '../tables/factory.js';
import { readInkAtlas } from '../tables/ink-atlas.js';
import { readLocalization } from '../tables/localization.js';
import { readVisualTagPreset } from '../tables/visual-tag-preset.js';
import { LOCALIZATION_CLASS } from '../tables/localization.js';
import { PRESET_CLASS } from '../tables/visual-tag-preset.js';
import { sum } from '../sum.js';
import { summarizeMesh } from './summarize-mesh.js';
import { names, type Summary } from './summary.js';

type Inspect = (bytes: Uint8Array, options: ReadOptions, root: RedObject) => Summary;

const geometry: Inspect = (_, options, root) => {
  const file = toGeometryFile(root, options);
  const facts = { kind: file.kind, ...summarizeMesh(decodeMesh(file)) };
  if (file.kind === 'morphtarget') return { ...facts, baseMesh: file.baseMesh };
  for (let i = 0; i < file.localMaterialCount; i++) {
    const local = file.localMaterial(i);
    if (local) toMaterial(local);
  }
  return { ...facts, materials: names(file.materialEntries) };
};

const material: Inspect = (_bytes, _options, root) => {
  const { kind, values, ...facts } = toMaterial(root);
  return { kind: `material-${kind}`, ...facts, parameters: Object.keys(values) };
};

const materialResource: Inspect = (_bytes, _options, root) => {
  const resource = toMaterialResource(root);
  const { kind } = resource;
  if (kind === 'texture') return { kind, ...resource.texture, mips: resource.texture.mips.length };
  const layers = kind === 'mlsetup' ? resource.setup.layers.length : undefined;
  return { kind, layers, needs: resourcePaths(resource) };
};

const entity: Inspect = (bytes, options) => {
  const { appearances, components, visualTags } = readEntity(bytes, options);
  return {
    kind: 'entity',
    appearances: names(appearances),
    components: names(components),
    visualTags,
  };
};

const appearance: Inspect = (bytes, options) => {
  const { definitions } = readAppearances(bytes, options);
  const components = sum(definitions, (definition) => definition.components.length);
  return { kind: 'appearance', definitions: names(definitions), components };
};

const creator: Inspect = (bytes, options) => {
  const resource = readCreator(bytes, options);
  const sections = CREATOR_PARTS.map((part) => resource[part]);
  const all = sections.flatMap((section) => section.options);
  const groups = sum(sections, (section) => section.groups.length);
  return {
    kind: 'creator',
    options: all.length,
    choices: sum(all, ({ choices }) => choices.length),
    groups,
  };
};

const anims: Inspect = (bytes, options) => {
  const { rig, clips, skipped } = readAnimSet(bytes, options);
  return {
    kind: 'anims',
    rig,
    clips: names(clips),
    skipped: skipped.map(({ name, reason }) => `${name}: ${reason}`),
  };
};

const preset: Inspect = (bytes, options) => {
  const entities = readVisualTagPreset(bytes, options);
  return {
    kind: 'visual-tags',
    entities: entities.length,
    appearances: sum(entities, (one) => one.appearances.size),
  };
};

const BY_CLASS = new Map<string | undefined, Inspect>([
  ['CMesh', geometry],
  ['MorphTargetMesh', geometry],
  ['CMaterialInstance', material],
  ['CMaterialTemplate', material],
  ...Array.from(RESOURCE_READERS.keys(), (name) => [name, materialResource] as const),
  ['entEntityTemplate', entity],
  ['appearanceAppearanceResource', appearance],
  ['gameuiCharacterCustomizationInfoResource', creator],
  ['animAnimSet', anims],
  ['animRig', (...file) => ({ kind: 'rig', joints: readRig(file[0], file[1]).jointNames.length })],
  [
    'animAnimGraph',
    (...file) => ({ kind: 'animgraph', nodes: readAnimGraph(file[0], file[1]).nodes.length }),
  ],
  ['C2dArray', (...file) => ({ kind: 'factory', rows: names(readFactory(file[0], file[1])) })],
  [
    'inkTextureAtlas',
    (...file) => ({ kind: 'inkatlas', parts: names(readInkAtlas(file[0], file[1]).parts) }),
  ],
  [
    LOCALIZATION_CLASS,
    (...file) => ({ kind: 'localization', entries: readLocalization(file[0], file[1]).length }),
  ],
  [PRESET_CLASS, preset],
]);

/** These can also decode a file that is embedded in another. */
const NEED_ONLY_A_ROOT = new Set([geometry, material, materialResource]);

/** Decodes a CR2W file by its root class, with every buffer. */
export function inspectResource(bytes: Uint8Array, options: ReadOptions): Summary {
  const file = readCr2w(bytes, options);
  file.assertComplete();
  const { root } = file;
  const className =
    root.className === 'JsonResource' ? root.object('root')?.className : root.className;
  const inspect = BY_CLASS.get(className);
  const summary = inspect?.(bytes, options, root) ?? {
    kind: 'cr2w',
    className,
    objects: file.objects.length,
  };
  for (const buffer of file.buffers) buffer.bytes();
  const { embedded } = file;
  for (const inner of new Set(embedded.map((one) => one.root))) {
    const inspectInner = BY_CLASS.get(inner.className);
    if (inspectInner && NEED_ONLY_A_ROOT.has(inspectInner)) inspectInner(bytes, options, inner);
  }
  return embedded.length ? { ...summary, embedded: embedded.map(({ path }) => path) } : summary;
}
