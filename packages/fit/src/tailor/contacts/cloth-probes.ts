import { touches } from '../../geometry/adjacency.js';
import { isInRange } from '../../geometry/closest-point.js';
import { ramp } from '../../geometry/ramp.js';
import { TOUCHING } from '../../geometry/signed-distance.js';
import { Vector } from '../../geometry/vector.js';
import type { Cloth } from '../layers/cloth.js';
import type { Collider } from '../layers/collider.js';
import { CLEAR, ProbeRay, SHALLOW, THICKNESS, type ContactSink } from './contact.js';

/** Cloth whose normal is at a lower cosine to the outward direction enters the body edge first. */
const STEEP = 0.65;
/** The least cosines between outward directions at which skin, or cloth, over a probe counts. */
const SAME_SIDE = { skin: 0, cloth: 0.3 };

/** An edge longer than this, in metres, can dip under a coarse body between its vertices. */
const LONG_EDGE = 0.073;

const ray = new ProbeRay();
const face = new Vector();

/** Finds where the probes of a cloth lie under the skin or an inner garment, in the rest pose. */
export class ClothProbes {
  /** The probes that were in contact at the last `find`. They are tested again, moved or not. */
  private readonly pending: Uint8Array;
  private readonly guesses: Int32Array;
  /** A guess at the triangle of the cloth that lies over a lining. */
  private shell = -1;
  private isFirst = true;
  /** What `findDeepest` found. */
  private other: Collider;
  private penetration = 0.5;
  private weight = 0.5;

  constructor(
    private readonly cloth: Cloth,
    private readonly inners: readonly Collider[],
  ) {
    this.pending = new Uint8Array(cloth.probes.count);
    this.guesses = new Int32Array(inners.length).fill(-1);
    this.other = cloth.body;
  }

  /** Tests only vertices, and only against the skin, by the signed distances that they have already. */
  findSunken(gap: number, sink: ContactSink): void {
    const { probes, ignored } = this.cloth;
    ray.from(this.cloth, 0);
    for (let probe = 0; probe < probes.count; probe++) {
      if (probes.shares[probe] > 0 || probes.touches(probe, ignored)) continue;
      this.test(probe, gap, 0, sink);
    }
  }

  /**
   * The other layers' probes find nearly all that an edge's would. So a ridge or a long edge is
   * tested at first, one that cuts a curve once it has moved or was `constrained`, and others never.
   */
  find(gap: number, constrained: Uint8Array, sink: ContactSink): void {
    const { cloth, pending, isFirst } = this;
    const { probes, ignored, moved } = cloth;
    ray.from(cloth, 0);
    for (let probe = 0; probe < probes.count; probe++) {
      const isOnEdge = probes.shares[probe] > 0;
      const isDue =
        isFirst ||
        pending[probe] === 1 ||
        probes.touches(probe, moved) ||
        (isOnEdge && probes.touches(probe, constrained));
      if (!isDue || probes.touches(probe, ignored)) continue;
      if (isOnEdge && !this.mayDip(probe, isFirst ? Infinity : CLEAR * gap)) continue;
      pending[probe] = this.test(probe, gap, this.inners.length, sink) ? 1 : 0;
    }
    this.isFirst = false;
  }

  /** Whether a probe's edge is a ridge, is long, or cuts the body's curve by more than `sag`. */
  private mayDip(probe: number, sag: number): boolean {
    const { positions, probes, mesh, poses } = this.cloth;
    if (probes.isWithin(probe, mesh.ridges)) return true;
    const from = probes.ends[2 * probe];
    const to = probes.ends[2 * probe + 1];
    if (face.between(positions, from, to).dot(face) > LONG_EDGE * LONG_EDGE) return true;
    const { outward } = poses[0];
    return Math.abs(face.dotAt(outward, to) - face.dotAt(outward, from)) / 8 > sag;
  }

  private test(probe: number, gap: number, innerCount: number, sink: ContactSink): boolean {
    const { cloth } = this;
    ray.aim(probe);
    this.findDeepest(probe, CLEAR * gap, innerCount);
    if (this.weight === 0 || this.isLining(probe)) return false;
    const { other, penetration } = this;
    const alignment = penetration > 0 ? this.alignment(cloth.probes.ends[2 * probe]) : 1;
    // Deep down, steep cloth that followed its outward direction would only slide along itself.
    const doubt = ramp(penetration, SHALLOW / 3, SHALLOW) * ramp(alignment, STEEP, STEEP / 2);
    const contact = ray.movingProbe(other, 1, penetration, this.weight * (1 - doubt));
    contact.isHem = alignment < STEEP;
    sink.add(contact);
    return true;
  }

  private findDeepest(probe: number, clear: number, innerCount: number): void {
    const { cloth, inners, guesses } = this;
    const { body, probes } = cloth;
    this.penetration = -clear;
    this.weight = 0;
    for (let i = 0; i < innerCount; i++) {
      const { bvh } = inners[i].poses[0];
      if (!isInRange(bvh, ray.origin, THICKNESS)) continue;
      ray.span(this.penetration, THICKNESS);
      const isHit = ray.last(bvh, Infinity, guesses[i]);
      guesses[i] = ray.nearby;
      if (isHit) this.keep(inners[i], ray.distance, ray.weightOfHit(inners[i], SAME_SIDE.cloth));
    }
    const { skinTriangles, distances } = cloth.poses[0];
    const skin = skinTriangles[probes.ends[2 * probe]];
    if (skin < 0) return;
    const height = probes.valueAt(probe, distances);
    if (probes.shares[probe] === 0) {
      const isMasked = touches(body.poses[0].bvh.triangles, skin, body.ignored);
      if (-height > this.penetration && !isMasked) this.keep(body, -height, 1);
    } else if (this.weight === 0 && height < THICKNESS / 2) {
      if (!ray.span(-clear, THICKNESS).first(body.poses[0].bvh, skin)) return;
      this.keep(body, ray.distance, ray.weightOfHit(body, SAME_SIDE.skin));
    }
  }

  /** A lining faces the body and has its shell over it. It may stay under what that covers. */
  private isLining(probe: number): boolean {
    const { mesh, probes, poses } = this.cloth;
    const vertex = probes.ends[2 * probe];
    if (probes.vectorAt(probe, mesh.normals, face).dotAt(poses[0].outward, vertex) > 0)
      return false;
    ray.span(2 * TOUCHING, this.penetration + THICKNESS);
    const isCovered = ray.any(poses[0].bvh, this.shell);
    this.shell = ray.nearby;
    return isCovered;
  }

  private keep(other: Collider, penetration: number, weight: number): void {
    if (weight === 0) return;
    this.other = other;
    this.penetration = penetration;
    this.weight = weight;
  }

  /** The mean cosine between the ray and the faces round a vertex, whichever way they face. */
  private alignment(vertex: number): number {
    const { fans, surface } = this.cloth.mesh;
    const { positions } = this.cloth.poses[0].bvh;
    let area = 1e-20;
    let projected = 0;
    for (let i = fans.starts[vertex]; i < fans.starts[vertex + 1]; i++) {
      area += face.face(positions, surface.triangles, fans.triangles[i]).length();
      projected += Math.abs(face.dot(ray.direction));
    }
    return projected / area;
  }
}
