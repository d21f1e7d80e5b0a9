import type { AimNode } from '@v/formats';
import { quat, vec3 } from 'gl-matrix';
import { blendRotation, createRotation, createVector } from '../math/transform.js';
import type { Scope, Step } from './scope.js';

/** Squared lengths below this give no direction. */
const DEGENERATE = 1e-16;

const columns = [createVector(), createVector(), createVector()];
const basis = new Float64Array(9);

/** The rotation that takes +X to `forward` and +Y toward `up`. False when there is none. */
function lookRotation(out: Float64Array, forward: Float64Array, up: Float64Array): boolean {
  const side = columns[2];
  vec3.cross(side, forward, up);
  if (!(side[0] * side[0] + side[1] * side[1] + side[2] * side[2] > DEGENERATE)) return false;
  vec3.normalize(columns[0], forward);
  vec3.normalize(side, side);
  vec3.cross(columns[1], side, columns[0]);
  for (let column = 0; column < 3; column++) {
    for (let row = 0; row < 3; row++) basis[3 * column + row] = columns[column][row];
  }
  quat.fromMat3(out, basis);
  return true;
}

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
  quat.conjugate(fromLocalAxes, fromLocalAxes);
  const [{ translation, rotation }, target, up] = slots.map((slot) => slot.current);
  const upVector =
    node.upVector &&
    createVector(scope.conventions.rotationUp === 'up-axis' ? node.upAxis : node.upVector);
  return [
    () => {
      vec3.subtract(forward, target.translation, translation);
      if (upVector) vec3.transformQuat(hint, upVector, up.rotation);
      else vec3.subtract(hint, up.translation, translation);
      if (!lookRotation(aimed, forward, hint)) return;
      quat.multiply(aimed, aimed, fromLocalAxes);
      if (weight[0] === 1) quat.copy(rotation, aimed);
      else blendRotation(rotation, rotation, aimed, weight);
    },
  ];
}
