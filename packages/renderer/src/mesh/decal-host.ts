import { Box3, Vector3 } from 'three';
import type { ChunkGeometry } from './chunk-geometry.js';

const PROBES = 9;
/** A decal lies within a millimetre of its host, whose nearest vertex can be this far off. */
const REACH = 0.03;
const SAME_PLACE = 0.002;
const SAME_UV = 0.002;

export interface Host {
  /** Its place among the candidates, or -1 when the decal lies on none of them. */
  readonly index: number;
  /** The decal is a copy of part of the host, so the host's maps can be read at its UVs. */
  readonly sharesUvs: boolean;
}

function findNearest(
  { chunk: { positions } }: ChunkGeometry,
  { x, y, z }: Vector3,
): [vertex: number, distance: number] {
  let [nearest, least] = [0, Infinity];
  for (let at = 0; at < positions.length; at += 3) {
    const squared =
      (positions[at] - x) ** 2 + (positions[at + 1] - y) ** 2 + (positions[at + 2] - z) ** 2;
    if (squared < least) [nearest, least] = [at / 3, squared];
  }
  return [nearest, Math.sqrt(least)];
}

/** Which surface a decal lies on: the one nearest to most of a few of its vertices. */
export function findHost(decal: ChunkGeometry, candidates: readonly ChunkGeometry[]): Host {
  const { positions, uvs } = decal.chunk;
  const count = positions.length / 3;
  const votes = candidates.map(() => 0);
  const reaches = candidates.map(({ restBounds }) =>
    new Box3().copy(restBounds).expandByScalar(REACH),
  );
  let sameUvs = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    const vertex = Math.floor(((probe + 0.5) * count) / PROBES);
    const point = new Vector3().fromArray(positions, 3 * vertex);
    let best = { index: -1, vertex: 0, distance: REACH };
    candidates.forEach((candidate, index) => {
      if (!reaches[index].containsPoint(point)) return;
      const [nearest, distance] = findNearest(candidate, point);
      if (distance < best.distance) best = { index, vertex: nearest, distance };
    });
    if (best.index < 0) continue;
    votes[best.index]++;
    const hostUvs = candidates[best.index].chunk.uvs;
    if (!uvs || !hostUvs || best.distance > SAME_PLACE) continue;
    const apart = Math.hypot(
      uvs[2 * vertex] - hostUvs[2 * best.vertex],
      uvs[2 * vertex + 1] - hostUvs[2 * best.vertex + 1],
    );
    if (apart < SAME_UV) sameUvs++;
  }
  const most = Math.max(0, ...votes);
  return { index: most > 0 ? votes.indexOf(most) : -1, sharesUvs: sameUvs > PROBES / 2 };
}
