import type { Note, Part, Plan } from '@v/body-plan';
import type { AnimationAssets, ChunkSkin, Material, MeshChunk } from '@v/formats';
import type { Skeleton } from '../skeleton/skeleton.js';
import type { FigureResource } from './assets.js';

/**
 * A V ready to draw: shaped, fitted and bound to one skeleton, in game space and the bind pose.
 * Plain data that survives `postMessage`. Arrays are shared with the assets and with other
 * figures, so never write to them or transfer them.
 */
export interface Figure {
  readonly plan: Plan;
  /** What to draw, in the plan's order. */
  readonly parts: readonly FigurePart[];
  /** Not drawn unless a cover is lost later: all the censored twins, or none. See `visibleParts`. */
  readonly standby: readonly FigurePart[];
  /** Why each planned part that could not be built was lost, by part id. */
  readonly lost: ReadonlyMap<string, string>;
  /** What the materials name, by depot path. */
  readonly resources: ReadonlyMap<string, FigureResource>;
  readonly skeleton: Skeleton;
  /** Rigs, graphs and clips, for `createPoser`. Absent for loose files without a rig. */
  readonly animation?: AnimationAssets;
  /** All of them: the plan's, then those of loading, then those of building. */
  readonly notes: readonly Note[];
}

export interface FigurePart {
  /** The plan's id for it. */
  readonly id: string;
  /** Its entry in the plan: component name, score, censorship role. */
  readonly planned: Part;
  /** Equal in two figures only when chunks and materials are. The binding is not part of it. */
  readonly key: string;
  /** Only the chunks that draw. */
  readonly chunks: readonly FigureChunk[];
  readonly binding: PartBinding;
  /** It had no shape keys for the body's shape, which was carried over to it. */
  readonly followsBody: boolean;
  /** Absent when the part was not layered: the fit is off, or it is a decal, hair or an eye. */
  readonly fit?: PartFit;
}

/** What the fit did to a part. */
export interface PartFit {
  readonly mode: Exclude<FitMode, 'off'>;
  /** The ids of the higher layers that lie over some of it. */
  readonly coveredBy: readonly string[];
  readonly movedVertices: number;
  /** The longest move, in metres. */
  readonly maxMove: number;
  readonly removedTriangles: number;
}

/** How a part's own joints meet the skeleton. It can change while the part's key stays. */
export interface PartBinding {
  /** The skeleton joint for each joint that the chunks' skins index. Never empty. */
  readonly joints: Uint16Array;
  /** 16 column-major floats per entry of `joints`. */
  readonly inverseBindMatrices: Float32Array;
}

/** One chunk with its morphs and fit applied. Vertices keep their stored order. */
export interface FigureChunk extends Pick<
  MeshChunk,
  'tangents' | 'uvs' | 'uvs1' | 'colors' | 'twoSided'
> {
  /** Its index in the mesh, which is its bit in a chunk mask. */
  readonly index: number;
  /** Equal in two figures only when the geometry is, whatever the material. */
  readonly key: string;
  readonly material: Material;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Counter-clockwise, without the triangles that the fit hides. Can be empty. */
  readonly indices: Uint16Array | Uint32Array;
  /** Always present: a part without a skin is bound whole to one joint. */
  readonly skin: ChunkSkin;
  /** The chunk as the file has it, with its morphs and garment data. */
  readonly source: MeshChunk;
}

/** One moment of a clip. */
export interface Pose {
  /** A clip's name, or `idle` for the figure's own idle. */
  readonly clip: string;
  readonly seconds: number;
}

/** `support` models the game, `tailor` is this project's own solver. */
export type FitMode = 'off' | 'support' | 'tailor';

export interface FigureOptions {
  /** Default `support`. */
  readonly fit?: FitMode;
  /** Ids of parts to treat as if their meshes had no garment support data. */
  readonly ignoreSupport?: readonly string[];
  /** Under `support`, move covered skin along its offsets instead of leaving it undrawn. */
  readonly shrinkBody?: boolean;
  /** Under `support`, drop triangles that are fully covered. Default true. */
  readonly removeHidden?: boolean;
  /** Under `tailor`, the room between layers, in metres. Default 0.002. */
  readonly gap?: number;
  /** Under `tailor`, the most that an edge may grow, as a ratio. Default 1.3. */
  readonly maxStretch?: number;
  /**
   * Under `tailor`, the poses to fit besides the bind pose. By default, up to eight frames that
   * stand for all of the figure's clips.
   */
  readonly poses?: readonly Pose[];
  /** Takes those frames from this clip alone. A clip that the figure lacks leaves the bind pose. */
  readonly clip?: string;
  /** Let parts without shape keys follow the body's. Default true. Without it a reshaped
   * body can outgrow its cover, so the censored twin is drawn. */
  readonly shapeTransfer?: boolean;
}
