import type { Vec3 } from '../cr2w/maths.js';
import { node, type RedNode, vector4Node } from '../cr2w/red-node.js';
import type { Quantization } from './vertex-streams.js';

/** The least and the span of each axis over some xyz lists. No span is zero. */
export function extentOf(lists: readonly Float32Array[]): { least: number[]; span: number[] } {
  const least = [Infinity, Infinity, Infinity];
  const most = [-Infinity, -Infinity, -Infinity];
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      least[i % 3] = Math.min(least[i % 3], list[i]);
      most[i % 3] = Math.max(most[i % 3], list[i]);
    }
  }
  return {
    least: least.map((value) => (Number.isFinite(value) ? value : 0)),
    span: most.map((value, axis) => Math.max(value - least[axis], 1e-6)),
  };
}

const perAxis = (value: (axis: number) => number): Vec3 => [value(0), value(1), value(2)];

/** About one step of the quantisation of a garment. */
const SAME_BOUND_METRES = 2e-5;

/**
 * The centre and half-extent of the positions. An axis whose ends have not moved keeps what it had
 * in `previous`, so that the vertices which did not move along it keep their stored bits.
 */
export function quantizationOf(
  lists: readonly Float32Array[],
  previous?: Quantization,
): Quantization {
  const { least, span } = extentOf(lists);
  const tight = {
    scale: perAxis((axis) => Math.fround(span[axis] / 2)),
    offset: perAxis((axis) => Math.fround(least[axis] + span[axis] / 2)),
  };
  const choose = (axis: number): Quantization => {
    if (!previous || !(previous.scale[axis] > 0)) return tight;
    const moved =
      Math.abs(tight.scale[axis] - previous.scale[axis]) +
      Math.abs(tight.offset[axis] - previous.offset[axis]);
    return moved < SAME_BOUND_METRES ? previous : tight;
  };
  return {
    scale: perAxis((axis) => choose(axis).scale[axis]),
    offset: perAxis((axis) => choose(axis).offset[axis]),
  };
}

export function boxNode({ scale, offset }: Quantization): RedNode {
  const corner = (side: number): RedNode =>
    vector4Node([...perAxis((axis) => offset[axis] + side * scale[axis]), 1]);
  return node('Box', { Min: corner(-1), Max: corner(1) });
}

/** The two properties of a render blob's header. */
export const quantizationProperties = ({ scale, offset }: Quantization): RedNode['properties'] => ({
  quantizationScale: vector4Node([...scale, 0]),
  quantizationOffset: vector4Node([...offset, 1]),
});
