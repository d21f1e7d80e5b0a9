import { type FitCache, type SkinWeights, transferWeights } from '@v/fit';
import type { ChunkSkin, Mesh } from '@v/formats';
import { byLevelOfDetail } from '../edit/levels-of-detail.js';
import type { SkinnedBody } from './skinned-body.js';

const INFLUENCES = 8;
/** The game's name for the joints of hair, straps and hems that swing. */
const DANGLE = /dyng|dangle/i;
/** Exporters hang unweighted vertices on these. */
const PLACEHOLDER = /^(neutral_bone|root|armature)$/i;

function weightedJoints(skins: readonly (SkinWeights | undefined)[]): Set<number> {
  const found = new Set<number>();
  for (const { joints, weights } of skins.filter((skin) => skin !== undefined)) {
    joints.forEach((joint, at) => weights[at] > 0 && found.add(joint));
  }
  return found;
}

/**
 * The joints that the garment brings itself. One that the body lacks counts as such only beside
 * V's own: otherwise the whole skeleton is another character's, and goes.
 */
function danglesOf({ jointNames, chunks }: Mesh, { binds }: SkinnedBody): string[] {
  const weighted = Array.from(
    weightedJoints(chunks.map(({ skin }) => skin)),
    (at) => jointNames[at],
  );
  const isOnV = weighted.filter((name) => binds.has(name)).length > weighted.length / 2;
  const isOwn = (name: string): boolean =>
    isOnV && weighted.includes(name) && !PLACEHOLDER.test(name);
  return jointNames.filter((name) => !binds.has(name) && (DANGLE.test(name) || isOwn(name)));
}

/** The same skin, with its joints numbered by another list. One that the list lacks becomes 0. */
function renumbered<Skin extends SkinWeights>(
  skin: Skin,
  from: readonly string[],
  to: readonly string[],
): Skin & Pick<ChunkSkin, 'joints'> {
  const numbers = from.map((name) => Math.max(0, to.indexOf(name)));
  const joints = Uint16Array.from(skin.joints, (joint, at) =>
    skin.weights[at] > 0 ? numbers[joint] : 0,
  );
  return { ...skin, joints };
}

/** The mesh skinned from a body, and the joints that kept their weights. */
export function withWeights(
  mesh: Mesh,
  body: SkinnedBody,
  cache?: FitCache,
): { mesh: Mesh; dangles: string[] } {
  const dangles = danglesOf(mesh, body);
  const all = [...body.jointNames, ...dangles];
  const keep = new Set(dangles.map((name) => all.indexOf(name)));
  const skins = byLevelOfDetail(mesh.chunks, (level) => {
    const chunks = level.map((chunk) => ({
      ...chunk,
      skin: chunk.skin && renumbered(chunk.skin, mesh.jointNames, all),
    }));
    return transferWeights(chunks, body.chunks, { influences: INFLUENCES, keep, cache });
  });

  const needed = Array.from(weightedJoints(skins), (joint) => all[joint]);
  const jointNames = [
    ...new Set([...mesh.jointNames.filter((name) => all.includes(name)), ...needed]),
  ];
  const inverseBindMatrices = new Float32Array(16 * jointNames.length);
  jointNames.forEach((name, joint) => {
    const own = 16 * mesh.jointNames.indexOf(name);
    inverseBindMatrices.set(
      body.binds.get(name) ?? mesh.inverseBindMatrices.subarray(own, own + 16),
      16 * joint,
    );
  });
  const chunks = mesh.chunks.map((chunk, at) => {
    const skin: ChunkSkin = { ...renumbered(skins[at], all, jointNames), influences: INFLUENCES };
    return { ...chunk, skin };
  });
  return { mesh: { ...mesh, chunks, jointNames, inverseBindMatrices }, dangles };
}
