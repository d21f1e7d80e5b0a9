import type { MeshChunk } from '@v/formats';
import type { Bvh } from '@v/fit/internal';
import { anchorPoints, joinChunks, treeOf, type Anchors, type Joined } from './anchors.js';
import { contentKey } from './content-key.js';
import type { Draft } from './draft.js';
import type { FittedPart } from './fit-parts.js';
import { Recent } from './recent.js';
import type { Shape, Shaper } from './shapes.js';

const KEPT = 96;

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
function flagOverDropped({ corners }: Anchors, fitted: Joined): Uint8Array {
  // An edge with its direction belongs to one triangle.
  const vertexCount = fitted.positions.length / 3;
  const isAnchored = new Uint8Array(vertexCount);
  for (let at = 0; at < corners.length; at += 3) if (corners[at] >= 0) isAnchored[corners[at]] = 1;
  const kept = new Set<number>();
  const { indices } = fitted;
  for (let at = 0; at < indices.length; at += 3) {
    if (isAnchored[indices[at]]) kept.add(indices[at] * vertexCount + indices[at + 1]);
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

function moveWith(
  positions: Float32Array,
  first: number,
  anchors: Anchors,
  before: Joined,
  after: Joined,
): Float32Array {
  let moved = positions;
  for (let at = 0; at < positions.length; at++) {
    const axis = at % 3;
    const anchor = 3 * first + at - axis;
    let move = 0;
    for (let corner = anchor; corner < anchor + 3 && anchors.corners[anchor] >= 0; corner++) {
      const from = 3 * anchors.corners[corner] + axis;
      move += anchors.weights[corner] * (after.positions[from] - before.positions[from]);
    }
    if (move === 0) continue;
    if (moved === positions) moved = positions.slice();
    moved[at] += move;
  }
  return moved;
}

/** Keeps tattoos and the cover from showing through cloth where the skin under them gave way. */
export class DecalSettler {
  private readonly joined = new Recent<Joined>(KEPT);
  private readonly trees = new Recent<Bvh>(KEPT);
  private readonly anchors = new Recent<Anchors>(KEPT);

  /** The decal moved as the skins moved, and without the triangles over skin that is not drawn. */
  settle(decal: Draft, skins: readonly FittedSkin[], shaper: Shaper): Shape {
    const isCover = decal.planned.censor === 'cover';
    let settled = decal.shape;
    for (const skin of skins) {
      if (!this.anchor(decal.shape, skin.before).corners.some((corner) => corner >= 0)) continue;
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
    const anchors = this.anchor(decal, skin.before);
    const after = joinChunks(skin.after);
    const gone = flagOverDropped(anchors, after);
    if (isCover) {
      // A cover stays over every skin vertex that is drawn, however coarse its own triangles are.
      const { corners } = this.anchor(skin.before, decal);
      for (const vertex of after.indices) {
        for (let at = 3 * vertex; at < 3 * vertex + 3; at++)
          if (corners[at] >= 0) gone[corners[at]] = 0;
      }
    }
    let next = 0;
    return chunks.map((chunk) => {
      const first = next;
      next += chunk.positions.length / 3;
      return {
        ...chunk,
        positions: moveWith(chunk.positions, first, anchors, this.join(skin.before), after),
        indices: keepTriangles(chunk, gone.subarray(first, next), isCover ? 3 : 2),
      };
    });
  }

  private join(shape: Shape): Joined {
    return this.joined.get(shape.key, () => joinChunks(shape.chunks));
  }

  private anchor(points: Shape, surface: Shape): Anchors {
    return this.anchors.get(`${points.key}\n${surface.key}`, () => {
      const tree = this.trees.get(surface.key, () => treeOf(this.join(surface)));
      return anchorPoints(this.join(points).positions, tree);
    });
  }
}
