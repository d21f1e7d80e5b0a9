import { contentKey } from '../content-key.js';
import type { Figure, FigureOptions, PartBinding, Pose } from '../figure/figure.js';
import { Recent } from '../recent.js';
import { keyPoses, solvePoses } from './key-poses.js';
import { writeSkinMatrices } from './skin-chunk.js';

/** Poses that a figure is fitted or checked in. */
export interface PoseSet {
  /** Equal for two sets only when a binding is posed alike by both. */
  readonly key: string;
  readonly poses: readonly Pose[];
  /** A part's skin matrices in each pose. */
  skinMatrices(binding: PartBinding): readonly Float32Array[];
}

export type PoseChoice = Pick<FigureOptions, 'poses' | 'clip'>;

const SETS_KEPT = 8;
const MATRICES_KEPT = 512;

/** Equal matrices come back as the very same array, which is what the fit's cache goes by. */
export class PoseSets {
  private readonly chosen = new Recent<readonly Pose[]>(SETS_KEPT);
  private readonly sets = new Recent<PoseSet>(SETS_KEPT);
  private readonly matrices = new Recent<Float32Array>(MATRICES_KEPT);

  /** The given poses, or else the key poses of the figure's clips. */
  get(
    figure: Pick<Figure, 'skeleton' | 'animation'>,
    { poses: given, clip }: PoseChoice = {},
  ): PoseSet {
    const animationKey = figure.animation?.key ?? '';
    const poses =
      given ?? this.chosen.get(JSON.stringify([animationKey, clip]), () => keyPoses(figure, clip));
    const key = JSON.stringify([animationKey, poses]);
    return this.sets.get(key + figure.skeleton.key, () => {
      const solved = solvePoses(figure, poses);
      const skinMatrices = (binding: PartBinding): Float32Array[] =>
        solved.map(({ matrices }) => {
          const own = new Float32Array(binding.inverseBindMatrices.length);
          writeSkinMatrices(own, matrices, binding);
          return this.matrices.get(contentKey(own), () => own);
        });
      return { key, poses, skinMatrices };
    });
  }
}
