import { type ChunkMask, hasChunk } from '@v/body-plan';
import type { Mesh, MeshChunk } from '@v/formats';
import { isFinest } from '@v/formats/internal';

/** In a metre, and in a square metre. */
export const MM = 1000;
export const CM2 = 1e4;

/** Authors shrink a chunk that they do not want to this many triangles, or fewer. */
export const STUB_TRIANGLES = 4;

/** The chunks of a mesh that a mask leaves to draw from close by. */
export const drawnChunks = ({ chunks }: Mesh, mask?: ChunkMask): MeshChunk[] =>
  chunks.filter((chunk, index) => isFinest(chunk) && (mask === undefined || hasChunk(mask, index)));

/** The indexes of the chunks that pass a test. */
export const chunksWhere = <Chunk>(
  chunks: readonly Chunk[],
  test: (chunk: Chunk, index: number) => unknown,
): number[] => chunks.flatMap((chunk, index) => (test(chunk, index) ? index : []));

/** Whether one of the joints that pass a test moves some vertex by more than `weight`. */
export function followsJoint(
  { jointNames }: Mesh,
  chunks: readonly MeshChunk[],
  test: (joint: string) => boolean,
  weight = 0,
): boolean {
  const passes = jointNames.map(test);
  return (
    passes.includes(true) &&
    chunks.some(({ skin }) =>
      skin?.joints.some((joint, at) => passes[joint] && skin.weights[at] > weight),
    )
  );
}

/** The length of the longest of many xyz vectors. NaN if one is not a number. */
export function longestVector(lists: readonly (Float32Array | undefined)[]): number {
  let longest = 0;
  for (const xyz of lists) {
    for (let at = 0; xyz && at < xyz.length; at += 3)
      longest = Math.max(longest, xyz[at] ** 2 + xyz[at + 1] ** 2 + xyz[at + 2] ** 2);
  }
  return Math.sqrt(longest);
}

/** The share of values that pass a test; 0 of none. */
export const shareOf = (
  values: Float32Array | undefined,
  test: (value: number) => boolean,
): number => (values?.length ? values.filter(test).length / values.length : 0);
