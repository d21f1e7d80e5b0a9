import type { Raycaster } from 'three';
import type { Point } from '../space.js';
import type { Stage } from './stage.js';

export interface Picked {
  /** The part's id. */
  readonly part: string;
  /** The chunk's index in its mesh. */
  readonly chunk: number;
  /** The name of the chunk's material. */
  readonly material: string;
  /** In world space. */
  readonly point: Point;
}

/** Most of a decal or an eye shell is clear, so a ray stops at one only if it meets nothing else. */
export function pickPart(stage: Stage, raycaster: Raycaster): Picked | undefined {
  const hits = stage.parts.flatMap((drawn) =>
    drawn.chunks.flatMap(({ meshes: [mesh], kind, geometry: { chunk } }) =>
      (mesh.visible && drawn.view.node.visible ? raycaster.intersectObject(mesh, false) : [])
        .map(({ distance, point }) => ({
          distance,
          point,
          part: drawn.part.id,
          chunk,
          clear:
            kind === 'eye-shell' || (kind === 'decal' && drawn.part.planned.censor !== 'cover'),
        }))
        .filter(({ point }) => !stage.isCutAway(drawn, point)),
    ),
  );
  const [hit] = hits.sort((a, b) => Number(a.clear) - Number(b.clear) || a.distance - b.distance);
  return (
    hit && {
      part: hit.part,
      chunk: hit.chunk.index,
      material: hit.chunk.material.name,
      point: hit.point.toArray(),
    }
  );
}
