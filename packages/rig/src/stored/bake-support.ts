import { createFitCache } from '@v/fit';
import { bakeSupport, skinOf } from '@v/fit/internal';
import type { Mesh } from '@v/formats';
import type { Figure } from '../figure/figure.js';
import { withDefaultShape } from '../shaping/morphs.js';

/** A stored garment with new garment support data, made on the figure's body. */
export function withBakedSupport(mesh: Mesh, { parts }: Pick<Figure, 'parts'>): Mesh {
  const body = parts.flatMap(({ planned, chunks }) => (planned.layer === 'body' ? chunks : []));
  const skin = skinOf(body, createFitCache());
  if (!skin) return mesh;
  const support = bakeSupport(mesh.chunks.map(withDefaultShape), skin);
  return { ...mesh, chunks: mesh.chunks.map((chunk, at) => ({ ...chunk, garment: support[at] })) };
}
