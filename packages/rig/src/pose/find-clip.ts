import type { AnimationAssets, Clip } from '@v/formats';

/** The game has no clip of this name, so it stands for whichever the V idles in. */
export const IDLE = 'idle';

/** The clip of a name, or for `idle` the one that the resolver chose. Undefined if she has none. */
export function findClip(
  animation: AnimationAssets | undefined,
  name: string = IDLE,
): Clip | undefined {
  const clips = animation?.clipSets.flatMap((set) => set.clips) ?? [];
  const named = (wanted: string | undefined): Clip | undefined =>
    clips.find((clip) => clip.name === wanted);
  return named(name) ?? (name === IDLE ? named(animation?.idle) : undefined);
}
