import type { AnimationAssets, Clip } from '@v/formats';

/** The game has no clip of this name, so it stands for whichever the V idles in. */
const IDLE = 'idle';

/** The clip of a name, or the V's own idle for `idle`. Undefined when she has no such clip. */
export function findClip(animation: AnimationAssets | undefined, name: string): Clip | undefined {
  const clips = animation?.clipSets.flatMap((set) => set.clips) ?? [];
  const named = (wanted: string | undefined): Clip | undefined =>
    clips.find((clip) => clip.name === wanted);
  return named(name) ?? (name === IDLE ? named(animation?.idle) : undefined);
}
