import { fansOf, type Fans } from './adjacency.js';
import { BitSet } from './bit-set.js';
import { squaredDistance, Vector } from './vector.js';

/** A triangle that has turned past this cosine is turned back. */
const MIN_TURN_COSINE = 0.25;
/** Twice the area, in square metres, under which a triangle has no usable normal. */
const DEGENERATE = 5e-9;
/** An edge shorter than this may change as much as one of this length. */
const SHORT_EDGE = 5e-4;
/** A correction shorter than this, in metres, does not have the neighbours checked again. */
const SETTLED = 2e-5;
const SETTLED_COSINE = 0.02;

const restEdge = new Vector();
const edge = new Vector();
const restNormal = new Vector();
const normal = new Vector();
const gradients = [new Vector(), new Vector(), new Vector()];

/** Cloth that has moved from `rest` to `positions`, which are changed in place. */
export interface MovedCloth {
  readonly rest: Float32Array;
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly fans?: Fans;
  /** By vertex, how readily it gives way, 0 to 1. All 1 unless given. */
  readonly freedom?: Float32Array;
  /** By vertex, what its edges may stretch beyond the limit given to `relax`. */
  readonly allowances?: Float32Array;
}

/** Keeps moved cloth from tearing, bunching or turning over. */
export class StrainLimiter {
  private readonly rest: Float32Array;
  private readonly positions: Float32Array;
  private readonly triangles: Uint32Array;
  private readonly fans: Fans;
  private readonly freedom: Float32Array;
  private readonly allowances: Float32Array;
  /** The triangles that are due to be checked. */
  private readonly watched: BitSet;

  constructor({ rest, positions, triangles, fans, freedom, allowances }: MovedCloth) {
    const vertexCount = rest.length / 3;
    this.rest = rest;
    this.positions = positions;
    this.triangles = triangles;
    this.fans = fans ?? fansOf(triangles, vertexCount);
    this.freedom = freedom ?? new Float32Array(vertexCount).fill(1);
    this.allowances = allowances ?? new Float32Array(vertexCount);
    this.watched = new BitSet(triangles.length / 3);
  }

  watchAll(): void {
    for (let triangle = 0; triangle < this.triangles.length / 3; triangle++)
      this.watched.add(triangle);
  }

  /** Has the triangles round a vertex that moved checked by the next `relax`. */
  watch(vertex: number): void {
    const { starts, triangles } = this.fans;
    for (let i = starts[vertex]; i < starts[vertex + 1]; i++) this.watched.add(triangles[i]);
  }

  /**
   * Mends flipped triangles, and edges that grew or shrank by more than `maxStretch`. It goes in the
   * mesh's order: in the order of watching, one more triangle would change the result of all.
   */
  relax(maxStretch: number, sweeps: number): void {
    const { triangles, watched } = this;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      let triangle = watched.take(0);
      if (triangle < 0) return;
      for (; triangle >= 0; triangle = watched.take(triangle + 1)) {
        const a = triangles[3 * triangle];
        const b = triangles[3 * triangle + 1];
        const c = triangles[3 * triangle + 2];
        if (this.isWithin(maxStretch, a, b, c)) continue;
        if (maxStretch < Infinity) {
          this.limitEdge(a, b, maxStretch);
          this.limitEdge(b, c, maxStretch);
          this.limitEdge(c, a, maxStretch);
        }
        this.turnBack(triangle);
      }
    }
  }

  /** Whether a triangle surely needs no mending. Most need none, and this tells so with no square root. */
  private isWithin(maxStretch: number, a: number, b: number, c: number): boolean {
    const { rest, positions, allowances } = this;
    const { x: ux, y: uy, z: uz } = edge.between(rest, a, b);
    const { x: vx, y: vy, z: vz } = edge.between(rest, a, c);
    const { x: px, y: py, z: pz } = edge.between(positions, a, b);
    const { x: qx, y: qy, z: qz } = edge.between(positions, a, c);
    const uu = ux * ux + uy * uy + uz * uz;
    const vv = vx * vx + vy * vy + vz * vz;
    const uv = ux * vx + uy * vy + uz * vz;
    const pp = px * px + py * py + pz * pz;
    const qq = qx * qx + qy * qy + qz * qz;
    const pq = px * qx + py * qy + pz * qz;
    // The normals' products follow from the edges', by Lagrange's identity.
    const was = uu * vv - uv * uv;
    const agreement =
      (ux * px + uy * py + uz * pz) * (vx * qx + vy * qy + vz * qz) -
      (ux * qx + uy * qy + uz * qz) * (vx * px + vy * py + vz * pz);
    const turn =
      agreement * Math.abs(agreement) - MIN_TURN_COSINE ** 2 * was * (pp * qq - pq * pq + was / 4);
    const limit = (maxStretch + Math.min(allowances[a], allowances[b], allowances[c])) ** 2;
    const ww = uu + vv - 2 * uv;
    const rr = pp + qq - 2 * pq;
    const grown = Math.min(limit * uu - pp, limit * vv - qq, limit * ww - rr);
    const shrunk = Math.min(limit * pp - uu, limit * qq - vv, limit * rr - ww);
    return Math.min(turn, grown, shrunk) > 0;
  }

  private limitEdge(a: number, b: number, stretch: number): void {
    const maxStretch = stretch + Math.max(this.allowances[a], this.allowances[b]);
    const was = squaredDistance(this.rest, a, b);
    const now = squaredDistance(this.positions, a, b);
    const limit = maxStretch * maxStretch;
    if (now <= was * limit && now * limit >= was) return;
    const freedom = this.freedom[a] + this.freedom[b];
    if (freedom === 0 || Math.max(was, now) < SHORT_EDGE * SHORT_EDGE) return;
    const target = Math.sqrt(was) * (now > was ? maxStretch : 1 / maxStretch);
    const length = Math.sqrt(now);
    const share = Math.min(1, (target - length) / (Math.sqrt(was) - length));
    edge
      .between(this.positions, a, b)
      .step(edge, restEdge.between(this.rest, a, b), -1)
      .scale(share / freedom);
    edge.addTo(this.positions, a, this.freedom[a]);
    edge.addTo(this.positions, b, -this.freedom[b]);
    if (Math.abs(target - length) < SETTLED) return;
    this.watch(a);
    this.watch(b);
  }

  /**
   * Rights a triangle that has turned over or collapsed, by the least move of its corners. A sliver
   * thus moves by about its own width, and cannot magnify a small change of input.
   */
  private turnBack(triangle: number): void {
    const { positions, triangles, freedom } = this;
    const was = restNormal.face(this.rest, triangles, triangle).length();
    if (was < DEGENERATE) return;
    const size = Math.sqrt(
      normal.face(positions, triangles, triangle).dot(normal) + (was * was) / 4,
    );
    const lack = MIN_TURN_COSINE * size - restNormal.dot(normal) / was;
    if (lack <= 0) return;
    restNormal.scale(1 / was).step(restNormal, normal, -MIN_TURN_COSINE / size);
    const at = 3 * triangle;
    let response = 0;
    for (let k = 0; k < 3; k++) {
      edge.between(positions, triangles[at + ((k + 1) % 3)], triangles[at + ((k + 2) % 3)]);
      const gradient = gradients[k].cross(restNormal, edge);
      response += freedom[triangles[at + k]] * gradient.dot(gradient);
    }
    for (let k = 0; k < 3 && response > 0; k++) {
      const vertex = triangles[at + k];
      gradients[k].addTo(positions, vertex, (freedom[vertex] * lack) / response);
      if (lack > SETTLED_COSINE * size) this.watch(vertex);
    }
  }
}
