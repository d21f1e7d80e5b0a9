import type { Skin } from '@gltf-transform/core';
import type { ChunkSkin, Mesh } from '../mesh/mesh.js';
import { joinSkinSets, largest } from '../mesh/repair.js';
import type { FormatNote } from '../notes.js';
import { sum } from '../sum.js';
import { floatsOf } from './attributes.js';
import { matricesToGame } from './axes.js';
import { type GlbPrimitive, inverseBindOf } from './primitives.js';
import type { Transform } from './transform.js';

interface Skins extends Pick<Mesh, 'jointNames' | 'inverseBindMatrices'> {
  /** Parallel to the primitives. */
  readonly skins: readonly (ChunkSkin | undefined)[];
  readonly notes: readonly FormatNote[];
}

export const jointNamesOf = (skin: Skin): string[] =>
  skin.listJoints().map((joint, at) => joint.getName() || `joint ${at}`);

/** A skin's inverse binds for vertices that `bindShape` has already been applied to. */
export function inverseBindsAfter(skin: Skin, bindShape: Transform): (readonly number[])[] {
  const undo = bindShape.inverse();
  return skin.listJoints().map((_, at) => inverseBindOf(skin, at).after(undo).matrix);
}

function readWeights({ primitive }: GlbPrimitive): ChunkSkin | undefined {
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  return joinSkinSets(
    [0, 1].flatMap((set) => {
      const joints = floatsOf(primitive.getAttribute(`JOINTS_${set}`), count, 4);
      const weights = floatsOf(primitive.getAttribute(`WEIGHTS_${set}`), count, 4);
      return joints && weights ? [{ joints, weights }] : [];
    }),
  );
}

/** Every primitive's weights, over one list of joints: a file's skins are joined by joint name. */
export function readSkins(found: readonly GlbPrimitive[]): Skins {
  const indexOfName = new Map<string, number>();
  const matrices: number[] = [];
  const indexesOfSkin = new Map<Skin | null, number[]>();
  for (const { node, transform } of found) {
    const skin = node.getSkin();
    if (!skin || indexesOfSkin.has(skin)) continue;
    const binds = inverseBindsAfter(skin, transform);
    const indexes = jointNamesOf(skin).map((name, at) => {
      if (!indexOfName.has(name)) {
        indexOfName.set(name, indexOfName.size);
        matrices.push(...binds[at]);
      }
      return indexOfName.get(name) ?? 0;
    });
    indexesOfSkin.set(skin, indexes);
  }

  const [skinless, outOfRange, overEight]: number[][] = [[], [], []];
  const skins = found.map((one, chunk) => {
    const skin = readWeights(one);
    const indexes = indexesOfSkin.get(one.node.getSkin());
    if (!skin) return undefined;
    if (!indexes) return void skinless.push(chunk);
    if (largest(skin.joints) >= indexes.length) return void outOfRange.push(chunk);
    if (one.primitive.getAttribute('WEIGHTS_2')) overEight.push(chunk);
    for (let at = 0; at < skin.joints.length; at++) skin.joints[at] = indexes[skin.joints[at]];
    return skin;
  });

  const notes: FormatNote[] = [];
  const name = (chunks: number[]): string =>
    `${chunks.length > 1 ? 'Chunks' : 'Chunk'} ${chunks.join(', ')}`;
  if (skinless.length > 0) {
    const message = `${name(skinless)}: the weights are ignored, because the file has no armature for them.`;
    notes.push({ code: 'skin-missing', chunks: skinless, message });
  }
  if (outOfRange.length > 0) {
    const jointCount = indexOfName.size;
    const message = `${name(outOfRange)}: the weights are ignored, because they name joints that the skin lacks.`;
    notes.push({ code: 'joints-out-of-range', chunks: outOfRange, jointCount, message });
  }
  if (overEight.length > 0) {
    const message = `${name(overEight)}: only eight influences a vertex are kept, as in the game.`;
    notes.push({ code: 'influences-dropped', chunks: overEight, message });
  }
  const chunks = [...skins.keys()].filter((chunk) => skins[chunk]?.unweighted);
  if (chunks.length > 0) {
    const vertexCount = sum(chunks, (chunk) => skins[chunk]?.unweighted ?? 0);
    const message = `${name(chunks)}: ${vertexCount} vertices have no weight, so they follow the first joint.`;
    notes.push({ code: 'vertices-unweighted', chunks, vertexCount, message });
  }
  return {
    jointNames: [...indexOfName.keys()],
    inverseBindMatrices: matricesToGame(matrices),
    skins,
    notes,
  };
}
