import type { Note } from '@v/body-plan';
import { bakeSupport, type FitCache, type FitChunk } from '@v/fit';
import { offsetsOf } from '@v/fit/internal';
import type { Mesh } from '@v/formats';
import { byLevelOfDetail } from '../edit/levels-of-detail.js';

/** Offsets that are all zero, or that were made for other vertices, are no support. */
export const hasSupport = ({ chunks }: Mesh): boolean =>
  chunks.some(offsetsOf) && !chunks.some(({ garment }) => garment?.stale?.length);

export const supportKeptNote = (file: string): Note => ({
  code: 'support-kept',
  file,
  message: `${file} keeps the garment support that it has. vbody support --replace makes it anew.`,
});

/** The mesh with new garment support on every chunk. */
export function withSupport(mesh: Mesh, body: readonly FitChunk[], cache?: FitCache): Mesh {
  const baked = byLevelOfDetail(mesh.chunks, (level) => bakeSupport(level, body, { cache }));
  return { ...mesh, chunks: mesh.chunks.map((chunk, at) => ({ ...chunk, garment: baked[at] })) };
}
