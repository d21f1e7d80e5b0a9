import type { GarmentData, MeshChunk, Morph } from '@v/formats';
import type { Surface, Vertex } from '../geometry/surface.js';
import type { Vec2, Vec3 } from '../geometry/vector.js';
import {
  add,
  cross,
  distance,
  dot,
  length,
  move,
  normalize,
  ramp,
  scale,
  squareTo,
  subtract,
} from '../geometry/vector.js';

/** How far a change of shape carries a vertex. */
export type Shift = (vertex: Vertex) => Vec3;

export interface ShapeKey {
  readonly name: string;
  /** The creator region, or empty for a morph that a rule drives. */
  readonly region: string;
  readonly shift: Shift;
}

/** Triangulates a surface, splitting its vertices along UV seams. */
export function toChunk(surface: Surface, keys: readonly ShapeKey[]): MeshChunk {
  const vertices: Vertex[] = [];
  const uvs: Vec2[] = [];
  // Each vertex's copies form a chain, newest first.
  const newest = new Int32Array(surface.vertices.length).fill(-1);
  const older: number[] = [];
  const indices: number[] = [];
  for (const face of surface.faces) {
    const corners = face.corners.map((corner, side) => {
      const uv = face.uvs[side];
      for (let copy = newest[corner]; copy >= 0; copy = older[copy]) {
        if (Math.abs(uvs[copy][0] - uv[0]) + Math.abs(uvs[copy][1] - uv[1]) < 1e-6) return copy;
      }
      uvs.push(uv);
      older.push(newest[corner]);
      newest[corner] = vertices.length;
      return vertices.push(surface.vertices[corner]) - 1;
    });
    for (let last = 2; last < corners.length; last++)
      indices.push(corners[0], corners[last - 1], corners[last]);
  }
  return {
    positions: pack(vertices, 3, (vertex) => vertex.at),
    normals: pack(vertices, 3, (vertex) => vertex.normal),
    tangents: tangents(vertices, uvs, indices),
    uvs: pack(uvs, 2, (uv) => uv),
    indices: new Uint16Array(indices),
    garment: vertices.some((vertex) => vertex.pressed) ? supportData(vertices) : undefined,
    morphs: keys.map((key) => toMorph(vertices, key)),
    lodMask: 1,
    renderInScene: true,
    twoSided: false,
  };
}

function pack<T>(
  items: readonly T[],
  size: number,
  values: (item: T) => readonly number[],
): Float32Array {
  const packed = new Float32Array(items.length * size);
  items.forEach((item, index) => {
    const numbers = values(item);
    for (let axis = 0; axis < size; axis++) packed[index * size + axis] = numbers[axis];
  });
  return packed;
}

const anyTangent = (normal: Vec3): Vec3 =>
  squareTo(Math.abs(normal[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0], normal);

function tangents(
  vertices: readonly Vertex[],
  uvs: readonly Vec2[],
  indices: readonly number[],
): Float32Array {
  const sums = new Float32Array(vertices.length * 4);
  for (let first = 0; first < indices.length; first += 3) {
    const a = indices[first];
    const b = indices[first + 1];
    const c = indices[first + 2];
    const riseB = uvs[b][1] - uvs[a][1];
    const riseC = uvs[c][1] - uvs[a][1];
    const handedness = Math.sign((uvs[b][0] - uvs[a][0]) * riseC - (uvs[c][0] - uvs[a][0]) * riseB);
    for (let axis = 0; axis < 4; axis++) {
      const origin = axis < 3 ? vertices[a].at[axis] : 0;
      const value =
        axis < 3
          ? (vertices[b].at[axis] - origin) * riseC - (vertices[c].at[axis] - origin) * riseB
          : 1;
      sums[a * 4 + axis] += value * handedness;
      sums[b * 4 + axis] += value * handedness;
      sums[c * 4 + axis] += value * handedness;
    }
  }
  vertices.forEach(({ normal }, index) => {
    const sum = normalize([sums[index * 4], sums[index * 4 + 1], sums[index * 4 + 2]]);
    const isUsable = length(cross(sum, normal)) > 0.01;
    sums.set(isUsable ? squareTo(sum, normal) : anyTangent(normal), index * 4);
    sums[index * 4 + 3] = sums[index * 4 + 3] < 0 ? -1 : 1;
  });
  return sums;
}

function supportData(vertices: readonly Vertex[]): GarmentData {
  // As in the game's clothes, cloth that lies close is stiff and cloth that hangs free is softer.
  const stiffness = ({ at, pressed = at }: Vertex): number =>
    255 - 160 * ramp(0.006, 0.016, distance(at, pressed));
  return {
    offsets: pack(vertices, 3, ({ at, pressed = at }) => subtract(pressed, at)),
    weights: new Uint8Array(vertices.map(stiffness)),
    caps: new Uint8Array(vertices.map((vertex) => (vertex.cap ? 1 : 0))),
  };
}

const LEAST_SHIFT = 1e-5;
const PROBE = 0.002;

/** The normal of a vertex that `shift` carries `by`, from where it carries two points close by. */
function shiftedNormal({ at, normal, pressed }: Vertex, shift: Shift, by: Vec3): Vec3 {
  const carried = (direction: Vec3): Vec3 => {
    const near = {
      at: move(at, direction, PROBE),
      normal,
      pressed: pressed && move(pressed, direction, PROBE),
    };
    return add(scale(direction, PROBE), subtract(shift(near), by));
  };
  const tangent = anyTangent(normal);
  return normalize(cross(carried(tangent), carried(cross(normal, tangent))));
}

/** The surface with a change of shape built in. */
export function shifted(surface: Surface, shift: Shift): Surface {
  const vertices = surface.vertices.map((vertex): Vertex => {
    const by = shift(vertex);
    if (dot(by, by) < LEAST_SHIFT ** 2) return vertex;
    return { ...vertex, at: add(vertex.at, by), normal: shiftedNormal(vertex, shift, by) };
  });
  return { ...surface, vertices };
}

function toMorph(vertices: readonly Vertex[], { name, region, shift }: ShapeKey): Morph {
  const moved: { index: number; by: Vec3; tilt: Vec3 }[] = [];
  vertices.forEach((vertex, index) => {
    const by = shift(vertex);
    if (dot(by, by) < LEAST_SHIFT ** 2) return;
    moved.push({ index, by, tilt: subtract(shiftedNormal(vertex, shift, by), vertex.normal) });
  });
  return {
    name: region ? `${name}_${region}` : name,
    vertices: Uint32Array.from(moved, ({ index }) => index),
    positions: pack(moved, 3, ({ by }) => by),
    normals: pack(moved, 3, ({ tilt }) => tilt),
  };
}
