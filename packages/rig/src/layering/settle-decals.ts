import type { MeshChunk } from '@v/formats';
import type { Triangles } from '@v/fit';
import {
  bindToSurface,
  type Bvh,
  bvhOf,
  interpolate,
  joinChunks,
  type SurfaceBinding,
} from '@v/fit/internal';
import { contentKey } from '../content-key.js';
import type { Draft } from '../figure/draft.js';
import type { FittedPart } from './fit-parts.js';
import { Recent } from '../recent.js';
import type { Shape, Shaper } from '../shaping/shapes.js';

const KEPT = 96;
/** Metres. A decal follows skin that is this near, since underwear bridges hollows so deep. */
const REACH = 0.02;

/** A skin before and after the fit. */
export interface FittedSkin {
  readonly before: Shape;
  readonly after: readonly MeshChunk[];
}

/** The skins that the fit moved or cut. */
export function listFittedSkins(
  drawn: readonly Draft[],
  fitted: ReadonlyMap<Draft, FittedPart>,
): FittedSkin[] {
  return drawn.flatMap((draft) => {
    const { chunks, fit } = fitted.get(draft) ?? {};
    const changed = fit && fit.movedVertices + fit.removedTriangles > 0;
    return draft.planned.layer === 'body' && chunks && changed
      ? { before: draft.shape, after: chunks }
      : [];
  });
}

/** Flags the points that lie over a triangle which the fit dropped. */
function flagOverDropped({ corners }: SurfaceBinding, fitted: Triangles): Uint8Array {
  // A triangle is known by its first edge, since only one has that edge in that direction.
  const vertexCount = fitted.positions.length / 3;
  const isBound = new Uint8Array(vertexCount);
  for (let at = 0; at < corners.length; at += 3) if (corners[at] >= 0) isBound[corners[at]] = 1;
  const kept = new Set<number>();
  const { indices } = fitted;
  for (let at = 0; at < indices.length; at += 3) {
    if (isBound[indices[at]]) kept.add(indices[at] * vertexCount + indices[at + 1]);
  }
  const flags = new Uint8Array(corners.length / 3);
  for (let at = 0; at < corners.length; at += 3) {
    if (corners[at] >= 0 && !kept.has(corners[at] * vertexCount + corners[at + 1]))
      flags[at / 3] = 1;
  }
  return flags;
}

function keepTriangles(
  chunk: MeshChunk,
  gone: Uint8Array,
  goneCorners: number,
): MeshChunk['indices'] {
  const { indices } = chunk;
  const kept = indices.slice();
  let count = 0;
  for (let at = 0; at < indices.length; at += 3) {
    if (gone[indices[at]] + gone[indices[at + 1]] + gone[indices[at + 2]] >= goneCorners) continue;
    for (let corner = 0; corner < 3; corner++) kept[count++] = indices[at + corner];
  }
  return count === indices.length ? indices : kept.slice(0, count);
}

/** `positions` itself when none of them moves. */
const moved = (positions: Float32Array, moves: Float32Array): Float32Array =>
  moves.some(Boolean) ? positions.map((value, at) => value + moves[at]) : positions;

/** Keeps tattoos and the cover from showing through cloth where the skin under them gave way. */
export class DecalSettler {
  private readonly joined = new Recent<Triangles>(KEPT);
  private readonly bvhs = new Recent<Bvh>(KEPT);
  private readonly bindings = new Recent<SurfaceBinding>(KEPT);

  /** The decal moved as the skins moved, and without the triangles over skin that is not drawn. */
  settle(decal: Draft, skins: readonly FittedSkin[], shaper: Shaper): Shape {
    const isCover = decal.planned.censor === 'cover';
    let settled = decal.shape;
    for (const skin of skins) {
      if (!this.bind(decal.shape, skin.before).corners.some((corner) => corner >= 0)) continue;
      const keys = skin.after.map(
        ({ positions, indices }) => contentKey(positions) + contentKey(indices),
      );
      const { chunks } = settled;
      settled = shaper.derive(settled, `on(${skin.before.key} ${keys.join()} ${isCover})`, () =>
        this.settleOn(decal.shape, chunks, skin, isCover),
      );
    }
    return settled;
  }

  private settleOn(
    decal: Shape,
    chunks: readonly MeshChunk[],
    skin: FittedSkin,
    isCover: boolean,
  ): MeshChunk[] {
    const binding = this.bind(decal, skin.before);
    const after = joinChunks(skin.after);
    const gone = flagOverDropped(binding, after);
    if (isCover) {
      // A cover stays over every skin vertex that is drawn, however coarse its own triangles are.
      const { corners } = this.bind(skin.before, decal);
      for (const vertex of after.indices) {
        for (let at = 3 * vertex; at < 3 * vertex + 3; at++)
          if (corners[at] >= 0) gone[corners[at]] = 0;
      }
    }
    const before = this.join(skin.before).positions;
    const moves = interpolate(
      binding,
      after.positions.map((value, at) => value - before[at]),
    );
    let next = 0;
    return chunks.map((chunk) => {
      const first = next;
      next += chunk.positions.length / 3;
      return {
        ...chunk,
        positions: moved(chunk.positions, moves.subarray(3 * first, 3 * next)),
        indices: keepTriangles(chunk, gone.subarray(first, next), isCover ? 3 : 2),
      };
    });
  }

  private join(shape: Shape): Triangles {
    return this.joined.get(shape.key, () => joinChunks(shape.chunks));
  }

  private bind(points: Shape, surface: Shape): SurfaceBinding {
    return this.bindings.get(`${points.key}\n${surface.key}`, () => {
      const bvh = this.bvhs.get(surface.key, () => bvhOf(surface.chunks));
      return bindToSurface(this.join(points).positions, bvh, REACH);
    });
  }
}
