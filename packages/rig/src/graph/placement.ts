import type { ExtendTransformsNode, LimitNode, SetTransformNode } from '@v/formats';
import { copyRotation, copyVector } from '../math/in-place.js';
import { compose, copyTransform, createTransform, relativeTo } from '../math/transform.js';
import type { Scope, Step } from './scope.js';

const scratch = createTransform();

export function compileExtendTransforms(node: ExtendTransformsNode, scope: Scope): Step[] {
  return node.transforms.flatMap(({ name, parent: parentName, reference }) => {
    const parent = scope.find(parentName)?.[0];
    if (!parent) return [];
    const local = createTransform(reference);
    const current = createTransform();
    scope.slots.set(name, {
      current,
      reference: compose(createTransform(), parent.reference, local),
      parent,
    });
    return () => void compose(current, parent.current, local);
  });
}

export function compileSetTransform(node: SetTransformNode, scope: Scope): Step[] {
  return node.entries.flatMap((entry) => {
    const snaps = entry.method !== 'NoSnapping';
    const sourceName = snaps ? entry.source : entry.transform;
    const slots = scope.find(entry.transform, sourceName, entry.offsetSpace || sourceName);
    if (!slots) return [];
    const [{ current: target, reference: targetReference }, source, space] = slots;
    const from = snaps && entry.snapToReference ? source.reference : source.current;
    const offset = createTransform(entry.offset);
    if (entry.offsetToReference) {
      compose(offset, relativeTo(scratch, source.reference, targetReference), offset);
    }
    const moves = entry.method !== 'RotationOnly';
    const turns = entry.method !== 'TranslationOnly';
    return () => {
      if (space === source) compose(scratch, from, offset);
      else {
        relativeTo(scratch, space.current, from);
        compose(scratch, offset, scratch);
        compose(scratch, space.current, scratch);
      }
      if (moves && turns) copyTransform(target, scratch);
      else if (moves) copyVector(target.translation, scratch.translation);
      else copyRotation(target.rotation, scratch.rotation);
    };
  });
}

export function compileLimit(node: LimitNode, scope: Scope): Step[] {
  const slot = scope.find(node.transform)?.[0];
  const parent = slot && scope.spaceOf(slot, node.parent);
  if (!slot || !parent) return [];
  const low = Float64Array.from(node.limits, ({ min }) => min ?? -Infinity);
  const high = Float64Array.from(node.limits, ({ max }) => max ?? Infinity);
  return [
    () => {
      const { translation } = relativeTo(scratch, parent, slot.current);
      for (let axis = 0; axis < 3; axis++) {
        translation[axis] = Math.min(Math.max(translation[axis], low[axis]), high[axis]);
      }
      copyVector(slot.current.translation, compose(scratch, parent, scratch).translation);
    },
  ];
}
