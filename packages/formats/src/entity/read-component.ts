import { ALL_CHUNKS } from '../cr2w/class-defaults.js';
import { toQuaternion, toVec3 } from '../cr2w/maths.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { AnimationEntry, EntityComponent, Drawable, Placement } from './component.js';
import { readTags } from './tag-list.js';

/** A `WorldPosition` counts in these parts of a metre. */
export const FIXED_POINT_SCALE = 2 ** 17;
export const DEFAULT_PRIORITY = 128;

/** The property that names the geometry, for each class that draws. */
export const GEOMETRY_PROPERTIES: ReadonlyMap<string, string> = new Map([
  ['entMeshComponent', 'mesh'],
  ['entPhysicalMeshComponent', 'mesh'],
  ['entSkinnedMeshComponent', 'mesh'],
  ['entGarmentSkinnedMeshComponent', 'mesh'],
  ['entPhysicalSkinnedMeshComponent', 'mesh'],
  ['entSkinnedClothComponent', 'graphicsMesh'],
  ['entMorphTargetSkinnedMeshComponent', 'morphResource'],
]);

/** WolvenKit's idea of every chunk, which lacks the top bit. */
const ALL_SIGNED_CHUNKS = ALL_CHUNKS >> 1n;

export function readChunkMask(owner: RedObject): bigint {
  const mask = owner.has('chunkMask') ? BigInt.asUintN(64, owner.bigint('chunkMask')) : ALL_CHUNKS;
  return mask === ALL_SIGNED_CHUNKS ? ALL_CHUNKS : mask;
}

function readDrawable(object: RedObject, geometryProperty: string): Drawable {
  const scale = object.object('visualScale');
  return {
    geometry: object.string(geometryProperty),
    meshAppearance: object.string('meshAppearance') || 'default',
    chunkMask: readChunkMask(object),
    skinning: object.object('skinning')?.string('bindName'),
    renderingPlaneAnimationParam: object.string('renderingPlaneAnimationParam') || undefined,
    visualScale: scale && toVec3(scale),
  };
}

function readLocalTransform(transform: RedObject): Placement {
  const position = transform.struct('Position');
  const axis = (name: string): number => position.struct(name).number('Bits') / FIXED_POINT_SCALE;
  return {
    position: [axis('x'), axis('y'), axis('z')],
    orientation: toQuaternion(transform.struct('Orientation')),
  };
}

function readAnimations(setup: RedObject): AnimationEntry[] {
  return setup.objects('gameplay').map((entry) => ({
    animSet: entry.string('animSet'),
    priority: entry.number('priority', DEFAULT_PRIORITY),
    variableNames: entry.strings('variableNames'),
  }));
}

/** What tells one component from another. */
export type ComponentIdentity = Pick<EntityComponent, 'name' | 'id'>;

export const readIdentity = (object: RedObject): ComponentIdentity => ({
  name: object.has('name') ? object.string('name') : 'Component',
  id: object.bigint('id'),
});

/** Only the classes that bear on V's looks are opened further than their name. */
export function readComponent(object: RedObject): EntityComponent {
  const { className } = object;
  const { name, id } = readIdentity(object);
  const named = {
    className,
    name,
    id,
    isEnabled: object.bool('isEnabled', true),
    tags: readTags(object, 'tags'),
  };
  const geometryProperty = GEOMETRY_PROPERTIES.get(className);
  if (geometryProperty) {
    const parent = object.object('parentTransform');
    const transform = object.object('localTransform');
    return {
      ...named,
      parentTransform: parent && {
        bindName: parent.string('bindName'),
        slotName: parent.string('slotName'),
      },
      localTransform: transform && readLocalTransform(transform),
      drawable: readDrawable(object, geometryProperty),
    };
  }
  if (className === 'entAnimatedComponent' || className === 'entAnimationSetupExtensionComponent') {
    const rig = object.path('rig');
    return {
      ...named,
      animator: rig === undefined ? undefined : { rig, graph: object.string('graph') },
      animations: readAnimations(object.struct('animations')),
      controlBinding: object.object('controlBinding')?.string('bindName'),
    };
  }
  if (className !== 'entSlotComponent') return named;
  const slots = object.objects('slots').map((slot) => ({
    slotName: slot.string('slotName'),
    boneName: slot.string('boneName'),
    position: toVec3(slot.struct('relativePosition')),
    orientation: toQuaternion(slot.struct('relativeRotation')),
  }));
  return { ...named, slots };
}
