import type { GraphAxis, TwistNode } from '@v/formats';
import { invertRotation, multiplyRotations } from '../math/in-place.js';
import { createCell, type Cell } from '../math/cell.js';
import { createRotation, type Transform } from '../math/transform.js';
import type { Scope, Step } from './scope.js';

interface SignedAxis {
  readonly index: number;
  readonly sign: number;
}

const signedAxis = (axis: GraphAxis): SignedAxis => ({
  index: 'XYZ'.indexOf(axis.slice(-1)),
  sign: axis.startsWith('Negative') ? -1 : 1,
});

const FULL_TURN = 2 * Math.PI;
const turn = createRotation();

/** Replaces `angle` by how far `to` is twisted against `from` beyond it, within a half turn. */
function measureTwist(angle: Cell, from: Transform, to: Transform, axis: SignedAxis): void {
  invertRotation(turn, from.rotation);
  multiplyRotations(turn, turn, to.rotation);
  const twist = 2 * Math.atan2(axis.sign * turn[axis.index], turn[3]) - angle[0];
  angle[0] = twist - FULL_TURN * Math.ceil(twist / FULL_TURN - 0.5);
}

export function compileTwist(node: TwistNode, scope: Scope): Step[] {
  const slots = scope.find(node.from, node.to);
  if (!slots) return [];
  const [from, to] = slots;
  const frontAxis = signedAxis(node.frontAxis);
  const restAngle = createCell();
  if (scope.conventions.twistAngle === 'from-reference') {
    measureTwist(restAngle, from.reference, to.reference, frontAxis);
  }
  const angle = createCell();
  const steps: Step[] = [
    () => {
      angle[0] = restAngle[0];
      measureTwist(angle, from.current, to.current, frontAxis);
    },
  ];
  for (const output of node.outputs) {
    // An output may be only a track.
    const rotation =
      output.transform === ''
        ? createRotation()
        : scope.find(output.transform)?.[0].current.rotation;
    if (!rotation) continue;
    const { index, sign } = signedAxis(output.axis);
    const scales = Float64Array.of(output.positiveScale, output.negativeScale);
    const track = scope.output(output.angleTrack);
    steps.push(() => {
      track[0] = angle[0] * scales[angle[0] >= 0 ? 0 : 1];
      turn[0] = turn[1] = turn[2] = 0;
      turn[index] = sign * Math.sin(track[0] / 2);
      turn[3] = Math.cos(track[0] / 2);
      multiplyRotations(rotation, rotation, turn);
    });
  }
  return steps;
}
