import { Bvh } from '../../geometry/bvh.js';
import { ramp } from '../../geometry/ramp.js';
import { smooth } from '../../geometry/smooth.js';
import { Vector } from '../../geometry/vector.js';
import { findCaps } from '../../outfit/caps.js';
import { drapeOf, locateVertex, type Drape } from '../../outfit/drape.js';
import type { Body } from './body.js';
import { SLIDE, type Collider, type Posed } from './collider.js';
import type { Probes } from './probes.js';
import type { RestMesh } from './rest-mesh.js';

/** A vertex that moved less than this, in metres, is taken to be where it was. */
const STILL = 2e-5;
/** Until a vertex has moved this far, its closest skin is taken to be the same. */
const SAME_SKIN = 0.004;

/** A move within this cosine of outward makes no new contact, nor does a sideways one this short. */
const OUTWARD = 0.8;
const SLIGHT = 2.5e-4;

const move = new Vector();
const other = new Vector();

/** A garment at some point of its tailoring. The unknowns are its rest `positions`. */
export class Cloth implements Collider {
  readonly probes: Probes;
  readonly positions: Float32Array;
  readonly ignored: Uint8Array;
  readonly poses: readonly (Posed & Drape)[];
  /**
   * The vertices that the last `update` found moved inward or sideways; at first, all. Only they
   * can have come into a new contact with what is under them.
   */
  readonly moved: Uint8Array;
  /** The positions at the last `update`, and when each vertex's closest skin was last found. */
  private readonly updated: Float32Array;
  private readonly located: Float32Array;
  private smoothed: Float32Array | undefined;

  /** A copy of `source`, or else the garment as it came. */
  constructor(
    readonly mesh: RestMesh,
    readonly body: Body,
    private readonly source?: Cloth,
  ) {
    const { surface, transforms, fans } = mesh;
    this.probes = mesh.probes;
    const bvh =
      source?.poses[0].bvh.clone() ?? new Bvh(surface.positions.slice(), surface.triangles);
    this.positions = bvh.positions;
    this.updated = this.positions.slice();
    this.located = (source?.located ?? this.positions).slice();
    this.moved = new Uint8Array(this.positions.length / 3).fill(1);
    const rest = source?.poses[0] ?? drapeOf(bvh, body.fields[0]);
    this.ignored = source?.ignored.slice() ?? findCaps(surface, rest, body.fields[0], fans);
    const bvhs = [
      bvh,
      ...transforms.map(
        (pose, at) =>
          source?.poses[at + 1].bvh.clone() ?? new Bvh(pose.points(this.positions), bvh),
      ),
    ];
    this.poses = bvhs.map((posed, pose) => {
      const { outward, distances, skinTriangles } = source?.poses[pose] ?? rest;
      return {
        bvh: posed,
        outward: outward.slice(),
        distances: distances.slice(),
        skinTriangles: skinTriangles.slice(),
      };
    });
    for (let pose = 1; pose < bvhs.length && !source; pose++) {
      for (let vertex = 0; vertex < this.moved.length; vertex++) this.locate(vertex, pose);
    }
  }

  /** By vertex, the first outward direction, smoothed. It tells the two sides of a limb apart. */
  get sides(): Float32Array {
    if (this.source) return this.source.sides;
    return (this.smoothed ??= smooth(this.poses[0].outward, this.mesh.graph));
  }

  /** How far under the skin it reaches in a pose, in metres. */
  sunkenDepth(pose: number): number {
    const { distances } = this.poses[pose];
    let depth = 0;
    for (let vertex = 0; vertex < distances.length; vertex++) {
      if (!this.ignored[vertex]) depth = Math.max(depth, -distances[vertex]);
    }
    return depth;
  }

  /** Brings all else up to date with `positions`. */
  update(): void {
    const { positions, updated, located, moved, poses } = this;
    const { transforms } = this.mesh;
    for (let vertex = 0; vertex < moved.length; vertex++) {
      const squared = move.load(positions, vertex).addFrom(updated, vertex, -1).dot(move);
      moved[vertex] = 0;
      if (squared < STILL * STILL) continue;
      const rise = move.dotAt(poses[0].outward, vertex);
      poses[0].distances[vertex] += rise;
      // Skinning can turn a move any way.
      if (poses.length > 1 || rise < OUTWARD * (Math.sqrt(squared) - SLIGHT)) moved[vertex] = 1;
      for (let pose = 1; pose < poses.length; pose++) {
        const { bvh, outward, distances } = poses[pose];
        transforms[pose - 1].point(vertex, move.load(positions, vertex));
        distances[vertex] += other
          .copy(move)
          .addFrom(bvh.positions, vertex, -1)
          .dotAt(outward, vertex);
        move.store(bvh.positions, vertex);
      }
      move.load(positions, vertex).store(updated, vertex);
      if (move.addFrom(located, vertex, -1).dot(move) < SAME_SKIN * SAME_SKIN) continue;
      move.load(positions, vertex).store(located, vertex);
      for (let pose = 0; pose < poses.length; pose++) this.locate(vertex, pose);
    }
    for (const { bvh } of poses) bvh.refit();
  }

  /** Cloth that was deep in the body can look like a cap, or hide one, until it has come out. */
  findCapsAgain(): void {
    const { positions, poses, body, mesh } = this;
    const { triangles } = mesh.surface;
    const caps = findCaps({ positions, triangles }, poses[0], body.fields[0], mesh.fans);
    for (let vertex = 0; vertex < caps.length; vertex++) {
      if (caps[vertex] < this.ignored[vertex]) this.moved[vertex] = 1;
    }
    this.ignored.set(caps);
  }

  /**
   * Measures a vertex against the posed skin. Where that is another limb's, as when an arm lies
   * against the ribs, the vertex keeps the outward direction and the distance of the rest pose.
   */
  private locate(vertex: number, pose: number): void {
    const rest = this.poses[0];
    const posed = this.poses[pose];
    const field = this.body.fields[pose];
    const guess = posed.skinTriangles[vertex];
    if (guess >= 0) locateVertex(posed, posed.bvh.positions, vertex, field, guess);
    if (pose === 0) return;
    let foreign = 1;
    if (guess >= 0) {
      const { positions, triangles } = this.body.poses[0].bvh;
      const { triangle, u, v } = field.closest;
      other.blend(positions, triangles, triangle, u, v).addFrom(this.positions, vertex, -1);
      foreign = ramp(other.length() - Math.abs(rest.distances[vertex]), SLIDE, 1.25 * SLIDE);
    }
    if (foreign === 0) return;
    this.mesh.transforms[pose - 1].normal(vertex, move.load(rest.outward, vertex)).scale(foreign);
    move
      .addFrom(posed.outward, vertex, 1 - foreign)
      .normalize()
      .store(posed.outward, vertex);
    posed.distances[vertex] += foreign * (rest.distances[vertex] - posed.distances[vertex]);
  }
}
