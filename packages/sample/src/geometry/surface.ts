import type { Vec2, Vec3 } from './vector.js';
import { between, mirror, move, normalize } from './vector.js';

export interface Vertex {
  readonly at: Vec3;
  readonly normal: Vec3;
  /** Where garment support may squeeze it to. */
  readonly pressed?: Vec3;
  /** On a hem, which crushes nothing beneath it. */
  readonly cap?: boolean;
}

/** A counter-clockwise polygon. UVs belong to corners, so a UV seam splits no vertex. */
export interface Face {
  readonly corners: readonly number[];
  readonly uvs: readonly Vec2[];
  readonly region?: string;
}

/** The modelling form of a mesh. Operations return new surfaces. */
export interface Surface {
  readonly vertices: readonly Vertex[];
  readonly faces: readonly Face[];
}

/** Metres of cloth or skin across the UV square, so that one tiling suits every part. */
export const UV_METRES = 1.6;

/** A surface with smooth, area-weighted normals. */
export function smoothSurface(points: readonly Vec3[], faces: readonly Face[]): Surface {
  const normals = pointNormals(points, faces);
  return {
    vertices: points.map((at, index) => ({
      at,
      normal: normals[index],
      pressed: undefined,
      cap: undefined,
    })),
    faces,
  };
}

export function pointNormals(points: readonly Vec3[], faces: readonly Face[]): Vec3[] {
  const sums = new Float64Array(points.length * 3);
  for (const { corners } of faces) {
    const a = points[corners[0]];
    const b = points[corners[1]];
    const c = points[corners[2]];
    const d = corners.length > 3 ? points[corners[3]] : a;
    // The cross product of the diagonals, written out because every vertex passes here several times.
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const area = (c[u] - a[u]) * (d[v] - b[v]) - (c[v] - a[v]) * (d[u] - b[u]);
      for (let side = 0; side < corners.length; side++) sums[corners[side] * 3 + axis] += area;
    }
  }
  return points.map((_, i) => normalize([sums[i * 3], sums[i * 3 + 1], sums[i * 3 + 2]]));
}

/** Moves every vertex, and shades the result afresh. */
export function reshape(surface: Surface, place: (vertex: Vertex, index: number) => Vec3): Surface {
  const points = surface.vertices.map(place);
  const normals = pointNormals(points, surface.faces);
  const vertices = surface.vertices.map(({ pressed, cap }, index) => ({
    at: points[index],
    normal: normals[index],
    pressed,
    cap,
  }));
  return { vertices, faces: surface.faces };
}

/** The faces that pass, with only the vertices that they use, each through `change`. */
export function select(
  surface: Surface,
  keep: (face: Face) => boolean,
  change?: (vertex: Vertex, index: number) => Vertex,
): Surface {
  const vertices: Vertex[] = [];
  const renumbered = new Int32Array(surface.vertices.length).fill(-1);
  const renumber = (corner: number): number => {
    if (renumbered[corner] < 0) {
      const vertex = surface.vertices[corner];
      renumbered[corner] = vertices.push(change?.(vertex, corner) ?? vertex) - 1;
    }
    return renumbered[corner];
  };
  const faces = surface.faces
    .filter(keep)
    .map(({ corners, uvs, region }) => ({ corners: corners.map(renumber), uvs, region }));
  return { vertices, faces };
}

export function regions(surface: Surface, ...names: readonly string[]): Surface {
  return select(surface, (face) => names.includes(face.region ?? ''));
}

export function join(...surfaces: readonly Surface[]): Surface {
  const vertices: Vertex[] = [];
  const faces: Face[] = [];
  for (const surface of surfaces) {
    const first = vertices.length;
    for (const vertex of surface.vertices) vertices.push(vertex);
    for (const { corners, uvs, region } of surface.faces) {
      faces.push({ corners: corners.map((corner) => corner + first), uvs, region });
    }
  }
  return { vertices, faces };
}

/** The same polygon wound the other way, from the same first corner. */
export function flipped({ corners, uvs, region }: Face): Face {
  const reverse = <T>(items: readonly T[]): T[] => [items[0], ...items.slice(1).toReversed()];
  return { corners: reverse(corners), uvs: reverse(uvs), region };
}

export function mirrored(surface: Surface): Surface {
  const vertices = surface.vertices.map(({ at, normal, pressed, cap }) => ({
    at: mirror(at),
    normal: mirror(normal),
    pressed: pressed && mirror(pressed),
    cap,
  }));
  return { vertices, faces: surface.faces.map(flipped) };
}

export const bothSides = (right: Surface): Surface => join(right, mirrored(right));

/** How much of its height a raised detail keeps when the cloth under it is squeezed. */
const PRESSED_RELIEF = 0.45;

/** The vertex moved along its normal. */
export function raised({ at, normal, pressed, cap }: Vertex, height: number): Vertex {
  return {
    at: move(at, normal, height),
    normal,
    pressed: pressed && move(pressed, normal, height * PRESSED_RELIEF),
    cap,
  };
}

export function lift(surface: Surface, height: number): Surface {
  return { ...surface, vertices: surface.vertices.map((vertex) => raised(vertex, height)) };
}

export function blend(a: Vertex, b: Vertex, t: number): Vertex {
  return {
    at: between(a.at, b.at, t),
    normal: normalize(between(a.normal, b.normal, t)),
    pressed: a.pressed && b.pressed && between(a.pressed, b.pressed, t),
    cap: t < 0.5 ? a.cap : b.cap,
  };
}

/** Replaces the UVs by a projection. */
export function project(surface: Surface, uvAt: (at: Vec3) => Vec2): Surface {
  const uvs = surface.vertices.map((vertex) => uvAt(vertex.at));
  const faces = surface.faces.map((face) => ({ ...face, uvs: face.corners.map((c) => uvs[c]) }));
  return { ...surface, faces };
}

/** One number for an ordered pair of vertices. */
export const edgeKey = (from: number, to: number): number => from * 0x8000 + to;

/** A side of a face that no other face shares, in the face's own direction. */
export interface OpenEdge {
  readonly from: number;
  readonly to: number;
  readonly uvs: readonly [Vec2, Vec2];
  readonly region?: string;
}

export function openEdges(faces: readonly Face[]): OpenEdge[] {
  const open = new Map<number, OpenEdge>();
  for (const { corners, uvs, region } of faces) {
    corners.forEach((from, side) => {
      const next = (side + 1) % corners.length;
      const to = corners[next];
      if (open.delete(edgeKey(to, from))) return;
      open.set(edgeKey(from, to), { from, to, uvs: [uvs[side], uvs[next]], region });
    });
  }
  return [...open.values()];
}

/** The vertices round each opening, in the direction of their faces. */
export function openLoops(faces: readonly Face[]): number[][] {
  const following = new Map(openEdges(faces).map((edge) => [edge.from, edge.to]));
  const loops: number[][] = [];
  for (const start of following.keys()) {
    const loop: number[] = [];
    for (let at = start, next = following.get(at); next !== undefined; next = following.get(at)) {
      loop.push(at);
      following.delete(at);
      at = next;
    }
    loops.push(loop);
  }
  return loops;
}
