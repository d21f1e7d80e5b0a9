import type { MeshChunk } from './mesh.js';

/** The bit of `lodMask` for the level of detail that is seen from close by. */
const FINEST = 1;

export const inFinestLevel = ({ lodMask }: Pick<MeshChunk, 'lodMask'>): boolean =>
  (lodMask & FINEST) !== 0;

/** Whether a chunk is drawn from close by: it is no lower level of detail, and no shadow proxy. */
export const isFinest = (chunk: Pick<MeshChunk, 'lodMask' | 'renderInScene'>): boolean =>
  chunk.renderInScene && inFinestLevel(chunk);
