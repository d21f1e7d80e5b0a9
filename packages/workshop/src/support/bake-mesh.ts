import type { Note } from '@v/body-plan';
import { bakeSupport, type FitCache, type FitChunk } from '@v/fit';
import type { Mesh } from '@v/formats';
import { hasSupport } from '@v/rig/internal';
import { byLevelOfDetail } from '../edit/levels-of-detail.js';

/** Support is worth keeping only if none of it was made for other vertices. */
export const hasSoundSupport = ({ chunks }: Mesh): boolean =>
  hasSupport(chunks) && !chunks.some(({ garment }) => garment?.stale?.length);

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
