export type ClipChannel = 'translation' | 'rotation' | 'scale' | 'track';

/** The keys of one channel of one joint, or of one float track. */
export interface ClipCurve {
  readonly channel: ClipChannel;
  /** The joint or track, in the order of the set's rig. */
  readonly index: number;
  /** Where its keys start in `Clip.times` and `Clip.values`. */
  readonly firstTime: number;
  readonly firstValue: number;
  readonly keyCount: number;
}

/** One animation. Both of the game's buffer kinds decode to this. */
export interface Clip {
  readonly name: string;
  /** Seconds. */
  readonly duration: number;
  /** The keys add to the rig's reference pose instead of replacing it. */
  readonly additive: boolean;
  /** How the file stores it: key lists, or dense frames interleaved for SIMD. */
  readonly buffer: 'compressed' | 'simd';
  readonly jointCount: number;
  readonly trackCount: number;
  readonly curves: readonly ClipCurve[];
  /** Seconds, ascending within each curve. */
  readonly times: Float32Array;
  /** Per key: 4 floats for a rotation (xyzw), 1 for a track, else 3. In the parent's space. */
  readonly values: Float32Array;
}

/** An `.anims` file. */
export interface AnimSet {
  /** The depot path of the rig whose joint order the clips use. */
  readonly rig: string;
  readonly clips: readonly Clip[];
  /** Entries that did not decode. */
  readonly skipped: readonly { readonly name: string; readonly reason: string }[];
}

/** Floats per key. */
export const CHANNEL_FLOATS: Readonly<Record<ClipChannel, number>> = {
  translation: 3,
  rotation: 4,
  scale: 3,
  track: 1,
};
