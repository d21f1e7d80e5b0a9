import { type ChunkMask, type Gender, hasChunk } from '@v/body-plan';
import { FULL_CHUNK_MASK } from '@v/body-plan/internal';
import type { Mesh, MeshChunk } from '@v/formats';
import { boundGender } from '@v/resolver/internal';
import { withDefaultShape } from '@v/rig/internal';

/** A body in its bind pose, as plain data that survives `postMessage`. */
export interface Body {
  /** For people: its file, its mod, or whose it is. */
  readonly name: string;
  /** The trunk, arms, feet and head, as far as it has them. Each holds only its visible skin. */
  readonly meshes: readonly Mesh[];
  /** Absent when neither its skeleton nor its stance is one of the game's. */
  readonly gender?: Gender;
  /** What `{body}` stands for while it is worn. Loose files have none. */
  readonly tag?: string;
}

/** How far the fingertips reach to each side in the game's bind poses, in metres. */
const REACH: Readonly<Record<Gender, number>> = { female: 0.488, male: 0.529 };
const SAME_REACH = 0.015;
/** An arm or a head reaches at least this far past the trunk. */
const LIMB_LENGTH = 0.1;
const [X, Z] = [0, 2];

/** The chunks that are seen from close by. A loose file that has none still gives its best level. */
export function finestChunks<Chunk extends MeshChunk>(chunks: readonly Chunk[]): Chunk[] {
  const drawn = chunks.filter(({ renderInScene }) => renderInScene);
  const levels = drawn.reduce((all, { lodMask }) => all | lodMask, 0);
  return drawn.filter(({ lodMask }) => levels === 0 || lodMask & levels & -levels);
}

export function visibleSkin(mesh: Mesh, mask: ChunkMask = FULL_CHUNK_MASK): Mesh {
  const shown = mesh.chunks.filter((_, chunk) => mask === FULL_CHUNK_MASK || hasChunk(mask, chunk));
  const chunks = finestChunks(mesh.chunks)
    .filter((chunk) => shown.includes(chunk))
    .map((chunk) => ({ ...withDefaultShape(chunk), morphs: [] }));
  return { ...mesh, chunks };
}

export const chunksOf = ({ meshes }: Body): MeshChunk[] => meshes.flatMap(({ chunks }) => chunks);

/** The inverse bind matrix of each joint that the meshes name. The first to name it counts. */
export function bindsOf(meshes: readonly Mesh[]): Map<string, Float32Array> {
  const entries = meshes.flatMap(({ jointNames, inverseBindMatrices }) =>
    jointNames.map(
      (name, joint) => [name, inverseBindMatrices.subarray(16 * joint, 16 * joint + 16)] as const,
    ),
  );
  return new Map(entries.toReversed());
}

/** How far the meshes reach from the origin along an axis, either way. */
function reachOf(meshes: readonly Mesh[], axis: number): number {
  let reach = 0;
  for (const { positions } of meshes.flatMap(({ chunks }) => chunks)) {
    for (let at = axis; at < positions.length; at += 3)
      reach = Math.max(reach, Math.abs(positions[at]));
  }
  return reach;
}

/** Those of `limbs` that lie well beside or above `meshes`, and so are not among them. */
export const missingLimbs = (meshes: readonly Mesh[], limbs: readonly Mesh[]): Mesh[] =>
  limbs.filter((limb) =>
    [X, Z].some((axis) => reachOf([limb], axis) > reachOf(meshes, axis) + LIMB_LENGTH),
  );

/** Body mods keep the game's skeleton, so even one with no joints has its hands where they were. */
export function genderOfBody(meshes: readonly Mesh[]): Gender | undefined {
  const reach = reachOf(meshes, X);
  const standsAs = (gender: Gender): boolean => Math.abs(REACH[gender] - reach) < SAME_REACH;
  return meshes.map(boundGender).find(Boolean) ?? (['female', 'male'] as const).find(standsAs);
}
