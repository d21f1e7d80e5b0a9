import type { Scene } from '@gltf-transform/core';
import type { Note } from '@v/body-plan';
import { GlbBuilder, saveGlb } from '@v/formats/glb/internal';
import { createPoser, type Figure, type FigureChunk } from '@v/rig';
import { findClip, type KeyedChunk, shapeKeysOf } from '@v/rig/internal';
import { LARGEST_SIDE } from '../textures/upload-plan.js';
import { bakeParts, type BakedGroup, type BakedPart } from './bake-parts.js';
import { MaterialWriter } from './gltf-materials.js';
import { GltfSkeleton } from './gltf-skeleton.js';

export interface ExportOptions {
  /**
   * The clip to include, whose pose the joints also stand in. `idle` is the figure's own idle, and
   * `null` is none. When absent the idle is included, and the joints stand in the bind pose.
   */
  readonly clip?: string | null;
  /** The time of `clip` that the joints stand at. Default 0. */
  readonly seconds?: number;
  /** The longest side of a baked texture, from 64 to 4096. Default 1024. */
  readonly textureSize?: number;
  /** Keeps the creator's morphs as shape keys, set as she has them. Clothes get the body's too. */
  readonly shapeKeys?: boolean;
}

export interface ExportedGlb {
  readonly bytes: Uint8Array;
  /** What was left out or has a stand-in, beyond the figure's own notes. */
  readonly notes: readonly Note[];
}

const DEFAULT_TEXTURE_SIZE = 1024;

const showsBack = ({ surface, chunks }: BakedGroup): boolean =>
  (surface.kind === 'eye-shell' || (surface.kind === 'glass' && surface.twoSided)) &&
  !chunks.some(({ chunk }) => chunk.twoSided);

interface Target {
  readonly builder: GlbBuilder;
  readonly scene: Scene;
  readonly materials: MaterialWriter;
  readonly skeleton: GltfSkeleton | undefined;
  readonly keyed: ReadonlyMap<FigureChunk, KeyedChunk> | undefined;
}

function addPart(baked: BakedPart, { builder, scene, materials, skeleton, keyed }: Target): void {
  const { document } = builder;
  const { id, planned, binding } = baked.part;
  if (baked.groups.length === 0) return;
  const bound = skeleton?.addSkin(planned.component, binding);
  const drawn = baked.groups.flatMap((group) => {
    const material = materials.add(group.name, group.material).setDoubleSided(showsBack(group));
    return group.chunks.map((placed) => ({ ...placed, material }));
  });
  for (const { chunk, uvs, material } of drawn.sort((a, b) => a.chunk.index - b.chunk.index)) {
    const name = `${planned.component}_submesh_${String(chunk.index).padStart(2, '0')}_LOD_1`;
    // Vertex colours are left out: they are shader inputs, and glTF would tint the surface with them.
    const { tangents, indices, uvs1 } = chunk;
    const {
      positions,
      normals,
      keys = [],
    }: Pick<KeyedChunk, 'positions' | 'normals'> & Partial<KeyedChunk> = keyed?.get(chunk) ?? chunk;
    const skin = bound?.remap(chunk.skin);
    const primitive = builder
      .primitive({
        positions,
        normals,
        tangents,
        indices,
        uvs,
        uvs1,
        skin,
        morphs: keys.map(({ morph }) => morph),
      })
      .setMaterial(material);
    // Most keys move few vertices, and a head has over a hundred keys.
    for (const deltas of primitive.listTargets().flatMap((target) => target.listAttributes()))
      deltas.setSparse(true);
    const node = document.createNode(name).setMesh(
      document
        .createMesh(name)
        .addPrimitive(primitive)
        .setWeights(keys.map(({ weight }) => weight)),
    );
    scene.addChild(node.setSkin(bound?.skin ?? null).setExtras({ part: id, score: planned.score }));
  }
}

/**
 * Writes a figure as a GLB in WolvenKit's axes and vertex order: fitted, skinned, with baked PBR
 * textures and a clip. If a cover cannot be baked, the censored twin is written, or no body is.
 * Throws a `RigError` for a clip that the figure lacks.
 */
export async function exportGlb(figure: Figure, options: ExportOptions = {}): Promise<ExportedGlb> {
  const { clip, seconds, textureSize = DEFAULT_TEXTURE_SIZE } = options;
  if (!(textureSize >= 64 && textureSize <= LARGEST_SIDE)) {
    throw new RangeError(
      `The texture size is ${textureSize}; it must be from 64 to ${LARGEST_SIDE}`,
    );
  }
  const poser = createPoser(figure);
  if (clip !== undefined) poser.pose(clip, seconds);

  const builder = new GlbBuilder();
  const scene = builder.document.createScene('V');
  builder.document.getRoot().setDefaultScene(scene);
  const hasJoints = figure.skeleton.names.length > 1;
  const skeleton = hasJoints
    ? new GltfSkeleton(builder, figure.skeleton, poser.matrices)
    : undefined;
  if (skeleton) scene.addChild(skeleton.root);

  const notes: Note[] = [];
  const played = clip === null ? undefined : findClip(figure.animation, clip);
  if (played) {
    skeleton?.addClip(poser, played);
    notes.push(...poser.notes);
  }
  const keyed = options.shapeKeys ? shapeKeysOf(figure) : undefined;
  const materials = new MaterialWriter(builder.document);
  for (const baked of bakeParts(figure, textureSize, notes)) {
    addPart(baked, { builder, scene, materials, skeleton, keyed });
    // One part's images at a time, so that memory does not grow with the outfit.
    await materials.finish();
  }
  // glTF forbids an empty scene.
  if (scene.listChildren().length === 0) scene.addChild(builder.document.createNode('Nothing'));
  return { bytes: await saveGlb(builder.document), notes };
}
