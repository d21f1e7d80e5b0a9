import { ALL_CHUNKS } from '../cr2w/class-defaults.js';
import {
  node,
  quaternionNode,
  type RedNode,
  type RedProperty,
  vector3Node,
} from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import { writePackage } from '../cr2w/write-package.js';
import type { AppearanceDefinition, PartComponentOverride } from './appearance.js';
import type {
  AnimationEntry,
  EntityComponent,
  ComponentSlot,
  Drawable,
  Placement,
} from './component.js';
import type { Entity } from './entity.js';
import { FIXED_POINT_SCALE, GEOMETRY_PROPERTIES } from './read-component.js';
import { tagListNode } from './tag-list.js';

/** A component to write. Without a `className`, its other fields decide the class. */
export interface ComponentInput extends Partial<Omit<EntityComponent, 'drawable' | 'animations'>> {
  readonly name: string;
  readonly drawable?: Partial<Drawable> & Pick<Drawable, 'geometry'>;
  readonly animations?: readonly (Partial<AnimationEntry> & Pick<AnimationEntry, 'animSet'>)[];
}

export interface EntityInput extends Partial<Omit<Entity, 'components'>> {
  readonly components?: readonly ComponentInput[];
}

export interface DefinitionInput extends Partial<
  Omit<AppearanceDefinition, 'components' | 'partsOverrides'>
> {
  readonly name: string;
  readonly components?: readonly ComponentInput[];
  readonly partsOverrides?: readonly {
    readonly partResource?: string;
    readonly componentsOverrides: readonly Partial<PartComponentOverride>[];
  }[];
}

const chunkMaskProperty = (mask?: bigint): RedProperty => [
  'Uint64',
  mask === ALL_CHUNKS ? undefined : mask,
];

function classOf({ className, drawable, animator, animations, slots }: ComponentInput): string {
  if (className) return className;
  if (drawable?.geometry.endsWith('.morphtarget')) return 'entMorphTargetSkinnedMeshComponent';
  if (drawable) return 'entGarmentSkinnedMeshComponent';
  if (animator) return 'entAnimatedComponent';
  if (animations) return 'entAnimationSetupExtensionComponent';
  return slots ? 'entSlotComponent' : 'entExternalComponent';
}

function binding(type: string, className: string, bindName?: string, slot?: string): RedProperty {
  if (bindName === undefined) return undefined;
  const names = { bindName: ['CName', bindName], slotName: ['CName', slot || undefined] } as const;
  return [`handle:${type}`, node(className, names)];
}

function worldTransformNode({ position, orientation }: Placement): RedNode {
  const [x, y, z] = position.map((metres) =>
    node('FixedPoint', { Bits: ['Int32', Math.round(metres * FIXED_POINT_SCALE)] }),
  );
  return node('WorldTransform', {
    Position: node('WorldPosition', { x, y, z }),
    Orientation: quaternionNode(orientation),
  });
}

const slotNode = (slot: ComponentSlot): RedNode =>
  node('entSlot', {
    slotName: ['CName', slot.slotName],
    relativePosition: vector3Node(slot.position),
    relativeRotation: quaternionNode(slot.orientation),
    boneName: ['CName', slot.boneName],
  });

function animationSetupNode(entries: NonNullable<ComponentInput['animations']>): RedNode {
  const gameplay = entries.map(({ animSet, priority, variableNames }) =>
    node('animAnimSetupEntry', {
      priority: ['Uint8', priority],
      animSet: ['raRef:animAnimSet', animSet],
      variableNames: ['array:CName', variableNames],
    }),
  );
  return node('animAnimSetup', { gameplay: ['array:animAnimSetupEntry', gameplay] });
}

function componentNode(component: ComponentInput): RedNode {
  const { drawable, animator, parentTransform: parent, localTransform, animations } = component;
  const className = classOf(component);
  const geometry = GEOMETRY_PROPERTIES.get(className) ?? 'mesh';
  const geometryClass = geometry === 'morphResource' ? 'MorphTargetMesh' : 'CMesh';
  const control = 'entAnimationControlBinding';
  const hard = 'entHardTransformBinding';
  return node(className, {
    name: ['CName', component.name],
    id: ['CRUID', component.id],
    isEnabled: ['Bool', component.isEnabled === false ? false : undefined],
    parentTransform: binding('entITransformBinding', hard, parent?.bindName, parent?.slotName),
    localTransform: localTransform && worldTransformNode(localTransform),
    skinning: binding('entSkinningBinding', 'entSkinningBinding', drawable?.skinning),
    [geometry]: [`raRef:${geometryClass}`, drawable?.geometry],
    meshAppearance: ['CName', drawable?.meshAppearance],
    renderingPlaneAnimationParam: ['CName', drawable?.renderingPlaneAnimationParam],
    visualScale: drawable?.visualScale && vector3Node(drawable.visualScale),
    chunkMask: chunkMaskProperty(drawable?.chunkMask),
    controlBinding: binding(control, control, component.controlBinding),
    rig: ['rRef:animRig', animator?.rig],
    graph: ['rRef:animAnimGraph', animator?.graph || undefined],
    animations: animations && animationSetupNode(animations),
    slots: ['array:entSlot', component.slots?.map(slotNode)],
    tags: tagListNode(component.tags),
  });
}

/** Writes an `.ent`. */
export function writeEntity(entity: EntityInput): Uint8Array {
  const { className = 'entEntity', components = [] } = entity;
  const roots = [
    node(className, { tags: tagListNode(entity.tags) }),
    ...components.map(componentNode),
  ];
  const appearances = entity.appearances?.map((appearance) =>
    node('entTemplateAppearance', {
      name: ['CName', appearance.name],
      appearanceResource: ['raRef:appearanceAppearanceResource', appearance.appearanceResource],
      appearanceName: ['CName', appearance.appearanceName || undefined],
    }),
  );
  const schema = node('entVisualTagsSchema', { visualTags: tagListNode(entity.visualTags) });
  return writeCr2w(
    node('entEntityTemplate', {
      appearances: ['array:entTemplateAppearance', appearances],
      defaultAppearance: ['CName', entity.defaultAppearance],
      ...(!entity.lacksTagSchema && { visualTagsSchema: ['handle:entVisualTagsSchema', schema] }),
      compiledData: ['DataBuffer', writePackage(roots, { entityIndex: 0 })],
    }),
  );
}

function definitionNode(definition: DefinitionInput): RedNode {
  const { components = [] } = definition;
  const parts = definition.partsValues?.map((path) =>
    node('appearanceAppearancePart', { resource: ['raRef:entEntityTemplate', path] }),
  );
  const overrides = definition.partsOverrides?.map(({ partResource, componentsOverrides }) =>
    node('appearanceAppearancePartOverrides', {
      partResource: ['raRef:entEntityTemplate', partResource || undefined],
      componentsOverrides: [
        'array:appearancePartComponentOverrides',
        componentsOverrides.map((override) =>
          node('appearancePartComponentOverrides', {
            componentName: ['CName', override.componentName],
            meshAppearance: ['CName', override.meshAppearance],
            chunkMask: chunkMaskProperty(override.chunkMask),
          }),
        ),
      ],
    }),
  );
  const dependencies =
    definition.resolvedDependencies ?? components.flatMap((one) => one.drawable?.geometry || []);
  const compiled =
    components.length > 0
      ? writePackage(components.map(componentNode), { references: 'hashes' })
      : undefined;
  return node('appearanceAppearanceDefinition', {
    name: ['CName', definition.name],
    partsValues: ['array:appearanceAppearancePart', parts],
    partsOverrides: ['array:appearanceAppearancePartOverrides', overrides],
    visualTags: tagListNode(definition.visualTags),
    compiledData: ['serializationDeferredDataBuffer', compiled],
    resolvedDependencies: ['array:raRef:CResource', dependencies],
  });
}

/** Writes an `.app`. A preload list that is not given lists the inline components' geometry. */
export function writeAppearances(app: {
  readonly definitions: readonly DefinitionInput[];
}): Uint8Array {
  const definitions = app.definitions.map(definitionNode);
  return writeCr2w(
    node('appearanceAppearanceResource', {
      appearances: ['array:handle:appearanceAppearanceDefinition', definitions],
    }),
  );
}
