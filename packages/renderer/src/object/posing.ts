import type { Note } from '@v/body-plan';
import { type ClipInfo, createPoser, type Figure, type Poser, type PoserOptions } from '@v/rig';

/** A clip and a time in it. They outlast a change of figure. */
export interface Pose {
  /** A clip's name, `idle` for the figure's own idle, or `null` for the bind pose. */
  readonly clip: string | null;
  readonly seconds: number;
}

/** The chosen pose, and a poser for the figure on show that is compiled when first needed. */
export class Posing {
  pose: Pose = { clip: null, seconds: 0 };
  helpers: PoserOptions['helpers'];
  #figure: Figure | undefined;
  #compiled: { key: string; poser: Poser } | undefined;

  setFigure(figure: Figure | undefined): void {
    this.#figure = figure;
  }

  get #poser(): Poser | undefined {
    const figure = this.#figure;
    if (!figure) return undefined;
    const key = `${figure.skeleton.key} ${this.helpers}`;
    if (this.#compiled?.key !== key) {
      this.#compiled = { key, poser: createPoser(figure, { helpers: this.helpers }) };
    }
    return this.#compiled.poser;
  }

  get clips(): readonly ClipInfo[] {
    return this.#poser?.clips ?? [];
  }

  get #clip(): string | undefined {
    const { clip } = this.pose;
    if (clip === null) return undefined;
    if (this.clips.some(({ name }) => name === clip)) return clip;
    return clip === 'idle' ? this.#poser?.idle : undefined;
  }

  /** Whether time changes anything. */
  get moves(): boolean {
    return this.#clip !== undefined;
  }

  get notes(): readonly Note[] {
    const { clip } = this.pose;
    if (clip === null || !this.#figure) return [];
    if (this.moves) return this.#poser!.notes;
    return [
      {
        code: 'unknown-clip',
        message: `The figure has no clip "${clip}", so it stands in the bind pose.`,
      },
    ];
  }

  /** The poser in the chosen pose, or nothing for the bind pose. */
  evaluate(): Poser | undefined {
    const clip = this.#clip;
    if (clip === undefined) return undefined;
    this.#poser!.pose(clip, this.pose.seconds);
    return this.#poser;
  }
}
