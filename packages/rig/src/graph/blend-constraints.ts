import type { BlendConstraintNode, SplineNode } from '@v/formats';
import { blendRotation, copyRotation } from '../math/in-place.js';
import { createCell } from '../math/cell.js';
import { createRotation } from '../math/transform.js';
import type { Scope, Step } from './scope.js';

export function compilePoint(node: BlendConstraintNode, scope: Scope): Step[] {
  const slots = scope.find(node.transform, ...node.sources);
  const weight = scope.input(node.weight);
  if (!slots || !weight || slots.length < 2) return [];
  const [position, ...sources] = slots.map((slot) => slot.current.translation);
  const shares = Float64Array.from(sources, (_, source) => node.weights[source] ?? 0);
  return [
    () => {
      for (let axis = 0; axis < 3; axis++) {
        let sum = 0;
        for (let at = 0; at < sources.length; at++) sum += shares[at] * sources[at][axis];
        position[axis] += weight[0] * (sum - position[axis]);
      }
    },
  ];
}

const blended = createRotation();

export function compileOrient(node: BlendConstraintNode, scope: Scope): Step[] {
  const slots = scope.find(node.transform, ...node.sources);
  const weight = scope.input(node.weight);
  if (!slots || !weight || slots.length < 2) return [];
  const [rotation, first, ...others] = slots.map((slot) => slot.current.rotation);
  const factors = others.map((_, source) => createCell(node.weights[source] ?? 0));
  return [
    () => {
      copyRotation(blended, first);
      for (let at = 0; at < others.length; at++) {
        blendRotation(blended, blended, others[at], factors[at]);
      }
      if (weight[0] === 1) copyRotation(rotation, blended);
      else blendRotation(rotation, rotation, blended, weight);
    },
  ];
}

export function compileSpline(node: SplineNode, scope: Scope): Step[] {
  const slots = scope.find(node.transform, node.start, node.middle, node.end);
  const progress = scope.input(node.progress);
  if (!slots || !progress) return [];
  const [position, start, middle, end] = slots.map((slot) => slot.current.translation);
  return [
    () => {
      const done = progress[0];
      const left = 1 - done;
      for (let axis = 0; axis < 3; axis++) {
        position[axis] =
          left * left * start[axis] + 2 * done * left * middle[axis] + done * done * end[axis];
      }
    },
  ];
}
