import { boundaryVertices } from '../../geometry/adjacency.js';
import { PointGrid } from '../../geometry/point-grid.js';
import { rotate } from '../rotation.js';
import { Bvh } from '../../geometry/bvh.js';
import { ClosestPoint } from '../../geometry/closest-point.js';
import { Vector } from '../../geometry/vector.js';
import type { Body, BodySurface } from './body.js';
import type { Deformation, Guides } from './deformation.js';

// Skin alone cannot say how far it has slid along itself. Joints and UVs can, where they exist.

/** Fewer shared joints than this say nothing about limbs. */
const MIN_JOINTS = 8;
/** Keeps the nearest joint from deciding alone, in metres. */
const JOINT_BLUR = 0.03;
/** UVs that lead further than this, in metres, from the match by shape belong to another island. */
const UV_REACH = 0.05;
/** On unchanged skin, a shared layout leads back to the same spot within this distance. */
const SAME_SPOT = 0.003;
/** The share of unchanged skin that must do so. */
const SHARED_LAYOUT = 0.7;

const point = new Vector();

function jointsOf({ meshes }: Body): Map<string, Vector> {
  const joints = meshes.flatMap((mesh) => mesh.joints ?? []);
  return new Map(
    joints.map(({ name, position: at }) => [name, new Vector().set(at[0], at[1], at[2])]),
  );
}

/** Where the source's coarse nodes go if they follow the joints near them. */
export function jointGuides(source: Body, target: Body): Guides {
  const targets = jointsOf(target);
  const joints = [...jointsOf(source)].flatMap(([name, from]) => {
    const to = targets.get(name);
    return to ? [{ from, move: to.step(to, from, -1) }] : [];
  });
  // A reshaped body often keeps its old joints, which then say nothing about it.
  const moved = joints.filter(({ move }) => move.length() > SAME_SPOT);
  const guides = new Map<number, Vector>();
  if (moved.length < MIN_JOINTS) return guides;
  const { positions } = source.coarse;
  for (let node = 0; node < positions.length / 3; node++) {
    const guide = new Vector().set(0, 0, 0);
    let total = 0;
    for (const { from, move } of joints) {
      point.load(positions, node).step(point, from, -1);
      const weight = 1 / (point.dot(point) + JOINT_BLUR ** 2) ** 3;
      guide.step(guide, move, weight);
      total += weight;
    }
    guides.set(node, guide.scale(1 / total).addFrom(positions, node, 1));
  }
  return guides;
}

/** UVs as points in the plane z = 0. */
function flatten(uvs: Float32Array): Float32Array {
  const flat = new Float32Array(1.5 * uvs.length);
  for (let vertex = 0; vertex < uvs.length / 2; vertex++) {
    flat[3 * vertex] = uvs[2 * vertex];
    flat[3 * vertex + 1] = uvs[2 * vertex + 1];
  }
  return flat;
}

const hasUvs = (mesh: BodySurface): mesh is BodySurface & { uvs: Float32Array } =>
  3 * (mesh.uvs?.length ?? 0) === 2 * mesh.positions.length;

/** The UV of each vertex of the body's skin, in the plane z = 0. NaN where it has none. */
function skinUvs({ meshes, skin }: Body): Float32Array {
  const uvs = new Float32Array(skin.surface.positions.length).fill(NaN);
  meshes.forEach((mesh, index) => {
    if (!hasUvs(mesh)) return;
    skin.surface.vertexOf[index].forEach((welded, vertex) => {
      point.set(mesh.uvs[2 * vertex], mesh.uvs[2 * vertex + 1], 0).store(uvs, welded);
    });
  });
  return uvs;
}

/**
 * The point of the target that has each fine node's UV, near where `fine` has put the node.
 * There are none unless the skin that did not change shows the two layouts to be the same.
 */
export function uvGuides(source: Body, target: Body, fine: Deformation): Guides {
  const guides = new Map<number, Vector>();
  if (!source.meshes.some(hasUvs) || !fine.pinned.includes(1)) return guides;
  const charts = target.meshes.filter(hasUvs).map(({ positions, indices, uvs }) => ({
    positions,
    bvh: new Bvh(flatten(uvs), Uint32Array.from(indices)),
  }));
  const uvs = skinUvs(source);
  const closest = new ClosestPoint();
  let pinned = 0;
  let agreeing = 0;
  source.fine.seeds.forEach((vertex, node) => {
    if (Number.isNaN(closest.point.load(uvs, vertex).x)) return;
    let least = UV_REACH;
    for (const { positions, bvh } of charts) {
      if (!closest.find(bvh, -1, 1e-3)) continue;
      const guide = new Vector().blend(
        positions,
        bvh.triangles,
        closest.triangle,
        closest.u,
        closest.v,
      );
      const distance = point.load(fine.positions, node).step(point, guide, -1).length();
      if (distance >= least) continue;
      least = distance;
      guides.set(node, guide);
    }
    pinned += fine.pinned[node];
    if (least < SAME_SPOT) agreeing += fine.pinned[node];
  });
  return pinned > 0 && agreeing >= SHARED_LAYOUT * pinned ? guides : new Map();
}

/** The edges of two bodies are the same opening if they are this close, in metres. */
const OPENING_REACH = 0.03;

function boundaryOf({ skin: { surface } }: Body): number[] {
  const flags = boundaryVertices(surface.triangles, surface.positions.length / 3);
  const vertices: number[] = [];
  for (let vertex = 0; vertex < flags.length; vertex++) if (flags[vertex]) vertices.push(vertex);
  return vertices;
}

/** Where the nodes round an opening, such as the neck, go if it meets the target's. */
export function openingGuides(source: Body, target: Body, fine: Deformation): Guides {
  const edge = boundaryOf(target);
  const positions = new Float32Array(3 * edge.length);
  edge.forEach((vertex, at) =>
    point.load(target.skin.surface.positions, vertex).store(positions, at),
  );
  const guides = new Map<number, Vector>();
  if (edge.length === 0) return guides;
  const grid = new PointGrid(positions, OPENING_REACH);
  const rotation = new Vector();
  const gaps = new Map<number, Vector[]>();
  for (const vertex of boundaryOf(source)) {
    const node = source.fine.parents[vertex];
    point.load(source.skin.surface.positions, vertex).addFrom(fine.rest.positions, node, -1);
    rotate(point, rotation.load(fine.rotations, node)).addFrom(fine.positions, node, 1);
    const distances = grid.squaredDistances.subarray(0, grid.within(point, OPENING_REACH));
    if (distances.length === 0) continue;
    const gap = new Vector().load(positions, grid.found[distances.indexOf(Math.min(...distances))]);
    gaps.set(node, [...(gaps.get(node) ?? []), gap.step(gap, point, -1)]);
  }
  for (const [node, list] of gaps) {
    const guide = new Vector().load(fine.positions, node);
    for (const gap of list) guide.step(guide, gap, 1 / list.length);
    guides.set(node, guide);
  }
  return guides;
}
