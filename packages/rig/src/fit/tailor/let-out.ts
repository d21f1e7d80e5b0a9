import { Ray } from '../geometry/ray.js';
import { Vector } from '../geometry/vector.js';
import { StrainGuard } from '../strain.js';
import type { Cloth } from './cloth.js';
import { Demands } from './demands.js';
import { markInert } from './inert.js';
import { meetDemands } from './swells.js';
import {
  DEEP_TURN,
  DEEP,
  DEEP_RADIUS,
  DEEP_ROUNDS,
  DEEP_STEP,
  DEEP_STRETCH,
  LET_OUT,
  LOG,
  MAXSTRETCH,
  RELAX,
  STRETCH,
  WALL,
} from './tuning.js';

const ray = new Ray();
const move = new Vector();

export function letOut(cloth: Cloth): Cloth {
  const { cut: rest, vertexCount } = cloth.pattern;
  const { positions, outs, heights, tree } = cloth;
  const demands = new Demands(cloth, DEEP_TURN);
  let guard: StrainGuard | undefined;
  for (let round = 0; round < DEEP_ROUNDS; round++) {
    demands.count = 0;
    markInert(cloth);
    for (let vertex = 0; vertex < vertexCount; vertex++) {
      const depth = -heights[vertex];
      if (depth < DEEP || cloth.inert[vertex] || cloth.isSteep(vertex)) continue;
      ray.origin.load(positions, vertex);
      ray.direction.load(outs, vertex);
      if (ray.span(2e-4, depth + WALL).any(tree, -1)) continue;
      demands.atProbe(
        vertex,
        ray.direction.addFrom(cloth.facings, vertex, 2).normalize(),
        Math.min(DEEP_STEP, depth - DEEP / 2),
      );
    }
    if (LOG) console.log('deep', vertexCount, round, demands.count);
    if (demands.count === 0) break;
    guard ??= new StrainGuard(
      rest,
      positions,
      tree.triangles,
      new Float32Array(vertexCount).fill(1),
    );
    const moved = new Uint8Array(vertexCount);
    meetDemands(demands, DEEP_RADIUS, moved);
    for (let vertex = 0; vertex < vertexCount; vertex++) if (moved[vertex]) guard.watch(vertex);
    guard.relax(DEEP_STRETCH, RELAX);
    cloth.refresh();
    cloth.reface();
  }
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    cloth.allowances[vertex] = Math.min(
      MAXSTRETCH - STRETCH,
      LET_OUT * move.load(positions, vertex).addFrom(rest, vertex, -1).length(),
    );
  }
  return cloth;
}
