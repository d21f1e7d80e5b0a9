import type { Point, Section, Viewer } from '@v/renderer';
import { groupBy } from '@v/resolver/internal';
import type { ClipInfo, Figure } from '@v/rig';
import { findClip } from '@v/rig/internal';
import type { Clipping, Pose } from '../engine/api.js';
import type { RoomState } from './state.js';

/** The depth, in metres, that gets the heat map's hottest colour. */
export const HEAT_RANGE = 0.01;

/** In game space: the axis that each cut crosses, and which way along it the removed half lies. */
const CUT_AXES = { side: [0, -1], front: [1, 1], level: [2, 1] } as const;

function extentAlong(figure: Figure, axis: number): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (const { positions } of figure.parts.flatMap((part) => part.chunks)) {
    for (let at = axis; at < positions.length; at += 3) {
      least = Math.min(least, positions[at]);
      most = Math.max(most, positions[at]);
    }
  }
  return least <= most ? [least, most] : [0, 0];
}

function sectionOf(figure: Figure, { cut, cutAt }: RoomState): Section | null {
  if (cut === 'off') return null;
  const [axis, direction] = CUT_AXES[cut];
  const [least, most] = extentAlong(figure, axis);
  const along = (value: number): Point => [0, 0, 0].with(axis, value) as [number, number, number];
  // Seen from above, an uncut body would hide the cut.
  const cutBody = cut === 'level';
  return { point: along(least + (most - least) * cutAt), normal: along(direction), cutBody };
}

/** Keeps a viewer in step with the room's state, and tells it only what has changed. */
export class Picture {
  /** Absent where WebGL is. The rest of the room still works. */
  viewer?: Viewer;
  #figure?: Figure;
  readonly #applied = new Map<string, readonly unknown[]>();

  /** A picture with no camera of its own follows another's. */
  constructor(private readonly hasCamera = true) {}

  /** Draws on this viewer until the signal aborts. */
  async attach(viewer: Viewer, signal: AbortSignal): Promise<void> {
    this.viewer = viewer;
    this.#applied.clear();
    signal.addEventListener('abort', () => (this.viewer = undefined));
    if (this.#figure) await viewer.show(this.#figure);
  }

  async show(figure: Figure | undefined): Promise<void> {
    await this.viewer?.show(figure ?? null);
    this.#figure = figure;
  }

  /** `heat` must be that of the figure last shown. */
  apply(state: RoomState, heat?: Clipping['heat']): void {
    const { viewer } = this;
    const figure = this.#figure;
    if (!viewer || !figure) return;
    const { mode, hideSkin, exploded, selected, seconds, playing } = state;
    this.#when(
      'display',
      [figure, mode, heat, hideSkin, exploded, state.cut, state.cutAt, selected],
      () => {
        const section = sectionOf(figure, state);
        void viewer.setDisplay({
          mode,
          heat: heat ?? null,
          heatRange: HEAT_RANGE,
          body: !hideSkin,
          exploded,
          section,
          highlight: (mode !== 'heat' && selected) || null,
        });
      },
    );
    const clip = state.pose || null;
    this.#when('pose', [clip, seconds, playing], () => {
      viewer.setPose(clip, seconds);
      if (playing && clip) viewer.play();
    });
    if (!this.hasCamera) return;
    this.#when('camera', [state.region, state.side, state.looseOnly, state.headOnly], () =>
      this.frame(state),
    );
  }

  frame({ region, side }: RoomState): void {
    this.viewer?.frame(region, side);
  }

  /** A PNG of the view, without the selection's mark. */
  async snapshot(height: number): Promise<Blob> {
    const viewer = this.viewer!;
    const { highlight } = viewer.v.display;
    await viewer.setDisplay({ highlight: null });
    return viewer.snapshot({ height }).finally(() => viewer.setDisplay({ highlight }));
  }

  get clips(): readonly ClipInfo[] {
    const all = this.#figure?.animation?.clipSets.flatMap(({ clips }) => clips) ?? [];
    return [...groupBy(all, ({ name }) => name).values()].map(([first]) => first);
  }

  /** Undefined for the bind pose, and for a clip that this V lacks. */
  clipFor(pose: string): ClipInfo | undefined {
    return findClip(this.#figure?.animation, pose);
  }

  /** The moment on show, which runs ahead of the state while a clip plays. */
  poseOf({ pose, seconds, playing }: RoomState): Pose {
    const clip = this.clipFor(pose);
    if (!clip) return { clip: null, seconds: 0 };
    const played = playing && this.viewer ? this.viewer.v.pose.seconds : undefined;
    return { clip: clip.name, seconds: played ? played % (clip.duration || 1) : seconds };
  }

  #when(topic: string, inputs: readonly unknown[], act: () => void): void {
    const before = this.#applied.get(topic);
    if (before && inputs.every((input, at) => input === before[at])) return;
    this.#applied.set(topic, inputs);
    act();
  }
}
