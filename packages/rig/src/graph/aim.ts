import type { AimNode } from '@v/formats';
import {
  blendRotation,
  copyRotation,
  invertRotation,
  lookRotation,
  multiplyRotations,
  rotateVector,
} from '../math/in-place.js';
import { createRotation, createVector } from '../math/transform.js';
import type { Scope, Step } from './scope.js';

const forward = createVector();
const hint = createVector();
const aimed = createRotation();

export function compileAim(node: AimNode, scope: Scope): Step[] {
  const slots = scope.find(node.transform, node.target, node.up);
  const weight = scope.input(node.weight);
  const fromLocalAxes = createRotation();
  const hasAxes = lookRotation(
    fromLocalAxes,
    createVector(node.forwardAxis),
    createVector(node.upAxis),
  );
  if (!slots || !weight || !hasAxes) return [];
  invertRotation(fromLocalAxes, fromLocalAxes);
  const [{ translation, rotation }, target, up] = slots.map((slot) => slot.current);
  const upVector =
    node.upVector &&
    createVector(scope.conventions.rotationUp === 'up-axis' ? node.upAxis : node.upVector);
  return [
    () => {
      for (let axis = 0; axis < 3; axis++) {
        forward[axis] = target.translation[axis] - translation[axis];
        hint[axis] = up.translation[axis] - translation[axis];
      }
      if (upVector) rotateVector(hint, upVector, up.rotation);
      if (!lookRotation(aimed, forward, hint)) return;
      multiplyRotations(aimed, aimed, fromLocalAxes);
      if (weight[0] === 1) copyRotation(rotation, aimed);
      else blendRotation(rotation, rotation, aimed, weight);
    },
  ];
}
