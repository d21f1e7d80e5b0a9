import type { Note } from '@v/body-plan';
import { createPoser, type Figure, type Poser, type PoserOptions } from '@v/rig';
import { findClip } from '@v/rig/internal';
import type { AnimationClip } from 'three';
import { createAnimationClips } from './animation-clips.js';
import { Armature } from './armature.js';

/** A clip and a time in it. They outlast a change of figure. */
export interface ShownPose {
  /** A clip's name, `idle` for the figure's own idle, or `null` for the bind pose. */
  readonly clip: string | null;
  readonly seconds: number;
}

/** Moves the bones of the figure on show: to a pose of a clip, or after someone else has. */
export class Posing {
  readonly armature = new Armature();
  pose: ShownPose = { clip: null, seconds: 0 };
  helpers: PoserOptions['helpers'];
  clips: AnimationClip[] = [];
  #figure: Figure | undefined;
  #clipsKey: string | undefined;
  #compiled: { key: string; poser: Poser } | undefined;
  #hasSolved = false;

  /** The figure takes the chosen pose, unless a mixer or other code has her bones. */
  setFigure(figure: Figure | undefined): void {
    const before = this.#figure;
    this.#figure = figure;
    if (!figure || figure.skeleton.key === before?.skeleton.key) return;
    if (figure.animation?.key !== this.#clipsKey) this.clips = createAnimationClips(figure);
    this.#clipsKey = figure.animation?.key;
    this.armature.setSkeleton(figure.skeleton);
    if (this.armature.isMovedFromOutside) this.solveHelpers();
    else this.setPose(this.pose);
  }

  setPose(pose: ShownPose): void {
    this.pose = pose;
    const poser = this.moves ? this.#poser : undefined;
    poser?.pose(pose.clip, pose.seconds);
    this.armature.pose(poser?.matrices);
  }

  solveHelpers(): void {
    const poser = this.armature.mainJointsAreAtRest ? undefined : this.#poser;
    poser?.poseJoints(this.armature.readMainJoints());
    this.armature.poseHelpers(poser?.matrices);
    this.#hasSolved = poser !== undefined;
  }

  findClip(name: string): AnimationClip | undefined {
    const found = findClip(this.#figure?.animation, name);
    return found && this.clips.find((clip) => clip.name === found.name);
  }

  /** Whether time changes anything. */
  get moves(): boolean {
    return this.pose.clip !== null && this.findClip(this.pose.clip) !== undefined;
  }

  get notes(): readonly Note[] {
    const { clip } = this.pose;
    if (this.moves || this.#hasSolved) return this.#poser?.notes ?? [];
    if (clip === null || !this.#figure) return [];
    const message = `The figure has no clip "${clip}", so it stands in the bind pose.`;
    return [{ code: 'unknown-clip', clip, message }];
  }

  /** It is compiled when first needed, as a figure in the bind pose needs none. */
  get #poser(): Poser | undefined {
    const figure = this.#figure;
    if (!figure) return undefined;
    const key = `${figure.skeleton.key} ${this.helpers}`;
    if (this.#compiled?.key !== key) {
      this.#compiled = { key, poser: createPoser(figure, { helpers: this.helpers }) };
    }
    return this.#compiled.poser;
  }
}
