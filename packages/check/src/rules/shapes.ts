import { type ChunkMask, hasChunk } from '@v/body-plan';
import type { Mesh, MeshChunk } from '@v/formats';
import type { Look, Survey, WornComponent } from '../survey/survey.js';
import { uniqueBy } from '../collect.js';

export const MM = 1000;

/** Whether a chunk is drawn from close by. */
export const isFinest = ({
  lodMask,
  renderInScene,
}: Pick<MeshChunk, 'lodMask' | 'renderInScene'>): boolean => renderInScene && (lodMask & 1) !== 0;

/** The chunks of a mesh that a mask leaves to draw from close by. */
export const drawnChunks = ({ chunks }: Mesh, mask?: ChunkMask): MeshChunk[] =>
  chunks.filter((chunk, index) => isFinest(chunk) && (mask === undefined || hasChunk(mask, index)));

/** The indexes of the chunks that pass a test. */
export const chunksWhere = <Chunk>(
  chunks: readonly Chunk[],
  test: (chunk: Chunk, index: number) => unknown,
): number[] => chunks.flatMap((chunk, index) => (test(chunk, index) ? index : []));

/** An axis that an item ignores stands for all its values. */
export const isFirstPerson = ({ state }: Look): boolean => state.camera !== 'tpp';

/** The worn components with a mesh of the mod's, with their vertices, once for each mesh and mask. */
export function wornShapes({
  worn,
}: Survey): (WornComponent & { chunks: MeshChunk[]; mesh: Mesh })[] {
  const keyOf = ({ component }: WornComponent): string =>
    [component.data.file, component.source.name, component.geometry, component.chunkMask].join();
  return uniqueBy(worn, keyOf).flatMap((one) => {
    if (!one.own) return [];
    const looks = worn
      .filter((other) => other.own === one.own && keyOf(other) === keyOf(one))
      .flatMap((other) => other.looks);
    return {
      ...one,
      looks,
      mesh: one.own.mesh,
      chunks: drawnChunks(one.own.mesh, one.component.chunkMask),
    };
  });
}

/** Where a joint lies in the bind pose. */
export function jointPosition({ inverseBindMatrices }: Mesh, joint: number): number[] {
  const m = inverseBindMatrices.subarray(16 * joint);
  return [0, 4, 8].map((at) => -(m[at] * m[12] + m[at + 1] * m[13] + m[at + 2] * m[14]));
}

/** The names of the joints that move some vertex of these chunks by at least `weight`. */
export function usedJoints(
  { jointNames }: Mesh,
  chunks: readonly MeshChunk[],
  weight = 0,
): string[] {
  const isUsed = new Uint8Array(jointNames.length);
  for (const { skin } of chunks) {
    for (let at = 0; skin && at < skin.joints.length; at++)
      if (skin.weights[at] > weight) isUsed[skin.joints[at]] = 1;
  }
  return jointNames.filter((_, joint) => isUsed[joint]);
}

/** The share of values that pass a test; 0 of none. */
export const shareOf = (
  values: Float32Array | undefined,
  test: (value: number) => boolean,
): number => (values?.length ? values.filter(test).length / values.length : 0);
