import type { Face, Surface, Vertex } from './surface.js';
import { blend, edgeKey, flipped, lift, openEdges, raised, select } from './surface.js';
import type { Vec2, Vec3 } from './vector.js';
import { add, cross, mix, move, normalize, scale, subtract } from './vector.js';

/** Positive inside a shape and negative outside it, roughly in metres. */
export type Field = (at: Vec3) => number;

/** A cut nearer a vertex than this share of an edge is moved off it, so that no face is empty. */
const LEAST_SHARE = 0.02;

/** What lies inside every field. Each is a cut of its own, so corners come out sharp. */
export function cut(surface: Surface, ...fields: readonly Field[]): Surface {
  return fields.reduce(cutOnce, surface);
}

function cutOnce(surface: Surface, field: Field): Surface {
  const values = surface.vertices.map((vertex) => field(vertex.at));
  const vertices = [...surface.vertices];
  const crossings = new Map<number, number>();
  const faces: Face[] = [];
  for (const face of surface.faces) {
    let inside = 0;
    for (const corner of face.corners) if (values[corner] > 0) inside++;
    if (inside === face.corners.length) faces.push(face);
    if (inside === 0 || inside === face.corners.length) continue;
    const corners: number[] = [];
    const uvs: Vec2[] = [];
    face.corners.forEach((from, side) => {
      const next = (side + 1) % face.corners.length;
      const to = face.corners[next];
      if (values[from] > 0) {
        corners.push(from);
        uvs.push(face.uvs[side]);
      }
      if (values[from] > 0 === values[to] > 0) return;
      const t = mix(LEAST_SHARE, 1 - LEAST_SHARE, values[from] / (values[from] - values[to]));
      const crossing =
        crossings.get(edgeKey(to, from)) ??
        vertices.push(blend(vertices[from], vertices[to], t)) - 1;
      crossings.set(edgeKey(from, to), crossing);
      corners.push(crossing);
      uvs.push([
        mix(face.uvs[side][0], face.uvs[next][0], t),
        mix(face.uvs[side][1], face.uvs[next][1], t),
      ]);
    });
    faces.push({ corners, uvs, region: face.region });
  }
  return select({ vertices, faces }, () => true);
}

/** The two cuts that keep where `measure` lies between `from` and `to`. */
export function band(measure: Field, from: number, to: number): Field[] {
  return [(at) => measure(at) - from, (at) => to - measure(at)];
}

/** Grows rows of faces from every open edge. `outward` lies in the surface, square to the edge. */
export function border(
  surface: Surface,
  rows: (vertex: Vertex, outward: Vec3) => Vertex[],
): Surface {
  const edges = openEdges(surface.faces);
  const headings = new Map<number, Vec3>();
  for (const { from, to } of edges) {
    const heading = subtract(surface.vertices[to].at, surface.vertices[from].at);
    for (const end of [from, to]) headings.set(end, add(headings.get(end) ?? [0, 0, 0], heading));
  }
  const vertices = [...surface.vertices];
  const columns = new Map<number, number[]>();
  for (const [index, heading] of headings) {
    const grown = rows(vertices[index], normalize(cross(heading, vertices[index].normal)));
    columns.set(index, [index, ...grown.map((vertex) => vertices.push(vertex) - 1)]);
  }
  const faces = [...surface.faces];
  for (const { from, to, uvs, region } of edges) {
    const [near, far] = [columns.get(from)!, columns.get(to)!];
    for (let row = 1; row < near.length; row++) {
      const corners = [far[row - 1], near[row - 1], near[row], far[row]];
      faces.push({ corners, uvs: [uvs[1], uvs[0], uvs[0], uvs[1]], region });
    }
  }
  return { vertices, faces };
}

function slid(vertex: Vertex, outward: Vec3, by: number, normal: Vec3): Vertex {
  const pressed = vertex.pressed && move(vertex.pressed, outward, by);
  return { at: move(vertex.at, outward, by), normal, pressed, cap: vertex.cap };
}

/** Rolls every open edge under, which gives cloth its thickness, and caps it for garment support. */
export function hem(surface: Surface, thickness: number): Surface {
  return border(surface, (edge, outward) => {
    const vertex = { ...edge, cap: true };
    const under = raised(vertex, -thickness);
    const inward = scale(vertex.normal, -1);
    return [
      slid(raised(vertex, -thickness / 2), outward, thickness / 2, outward),
      slid(under, outward, -thickness / 2, inward),
    ];
  });
}

/** The inside of hemmed cloth, as far from an opening as one can see into it. */
export function lining(surface: Surface, thickness: number, near: Field): Surface {
  const values = surface.vertices.map((vertex) => near(vertex.at));
  const inside = lift(
    select(surface, (face) => face.corners.some((corner) => values[corner] > 0)),
    -thickness * 0.8,
  );
  const vertices = inside.vertices.map((vertex) => ({
    ...vertex,
    normal: scale(vertex.normal, -1),
  }));
  return { vertices, faces: inside.faces.map(flipped) };
}

/** The edge of a piece no higher than this cannot be seen. */
const THIN = 0.0012;

/** A piece sewn onto a surface, with a bevelled edge. */
export function patch(surface: Surface, height: number, ...fields: readonly Field[]): Surface {
  const piece = lift(cut(surface, ...fields), height);
  return height > THIN ? bevel(piece, height) : piece;
}

export function bevel(surface: Surface, depth: number): Surface {
  return border(surface, (vertex, outward) => [
    slid(raised(vertex, -depth), outward, depth * 0.4, outward),
  ]);
}

/** A thread along the line where `line` is zero, as far as `limits` allow. */
export function thread(
  surface: Surface,
  width: number,
  line: Field,
  ...limits: readonly Field[]
): Surface {
  return lift(cut(surface, ...limits, ...band(line, -width / 2, width / 2)), 0.0007);
}
