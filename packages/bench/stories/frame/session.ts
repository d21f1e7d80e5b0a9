import { layerColors } from '@v/renderer';
import { fileName, messageOf, onThemeChange } from '../../src/ui/index.js';
import { type Framing, sharedCamera } from './camera.js';
import type { Account, Picture, Rule } from './rule.js';
import { type Shot, take, type Taken } from './shot.js';

/** The camera serves one story at a time: the next waits for the last one's turn to end. */
let lastTurn: Promise<void> = Promise.resolve();

const isPlaying = ({ shot }: Taken): boolean => shot.pose?.playing ?? false;

/** A what-if renames a component, so colours go by its file's name, which no picture changes. */
function colorsFor(taken: readonly Taken[]): Map<string, string> {
  const parts = taken.flatMap(({ plan }) => [...plan.parts, ...plan.standby]);
  return layerColors(parts.map((part) => ({ ...part, component: fileName(part.geometry) })));
}

/** A story while it is on the page: its controls' values, and the pictures that follow them. */
export class Session<Args> {
  pictures: readonly Picture[] = [];
  account?: Account;
  error?: string;
  /** The pictures are behind the controls. */
  busy = true;
  #taken: Taken[] = [];
  #takenFor?: Args;
  /** The framing that the camera last took, as JSON. */
  #framed?: string;
  #queued = false;
  readonly #canvases: HTMLCanvasElement[] = [];
  #life?: AbortSignal;

  constructor(
    readonly rule: Rule<Args>,
    public args: Args,
    private readonly onChange: () => void,
  ) {}

  get shots(): readonly Shot[] {
    return this.rule.shots(this.#takenFor ?? this.args);
  }

  start(life: AbortSignal): void {
    this.#life = life;
    onThemeChange(() => this.#queue(), life);
    life.addEventListener('abort', () => this.#queue());
    this.reframe();
  }

  set(changes: Partial<Args>): void {
    this.args = { ...this.args, ...changes };
    this.busy = true;
    this.onChange();
    this.#queue();
  }

  reframe(): void {
    this.#framed = undefined;
    this.#queue();
  }

  canvas(index: number): HTMLCanvasElement {
    return (this.#canvases[index] ??= document.createElement('canvas'));
  }

  /** Moves the camera's own canvas over a picture. */
  aim(index: number): void {
    const picture = this.canvas(index);
    const { canvas } = sharedCamera();
    if (picture.nextSibling !== canvas) picture.after(canvas);
  }

  async settled(): Promise<readonly Picture[]> {
    for (let turn; turn !== lastTurn;) await (turn = lastTurn);
    if (this.error) throw new Error(this.error);
    return this.pictures;
  }

  /** However many changes come during a turn, one more turn serves them all. */
  #queue(): void {
    if (this.#queued) return;
    this.#queued = true;
    lastTurn = lastTurn.then(async () => {
      this.#queued = false;
      try {
        await this.#turn();
        this.error = undefined;
      } catch (error) {
        this.error = messageOf(error);
      }
      this.busy = !this.error && this.#takenFor !== this.args;
      this.onChange();
    });
  }

  async #turn(): Promise<void> {
    const { rule, args } = this;
    const camera = sharedCamera();
    if (this.#life?.aborted) return camera.stop();
    if (this.#takenFor !== args) {
      const taken: Taken[] = [];
      for (const shot of rule.shots(args)) taken.push(await take(shot));
      [this.#taken, this.#takenFor] = [taken, args];
      this.onChange();
    }
    if (this.#life?.aborted) return;
    if (!camera.canvas.isConnected) this.aim(0);
    camera.onMove = () => this.#queue();

    const framing = typeof rule.framing === 'function' ? rule.framing(args) : rule.framing;
    let pending: Framing | undefined =
      this.#framed === JSON.stringify(framing) ? undefined : framing;
    this.#framed = JSON.stringify(framing);
    const pictures: Picture[] = [];
    const colors = colorsFor(this.#taken);
    // Only the picture that is drawn last can go on moving.
    const order = [...this.#taken.entries()]
      .toReversed()
      .sort(([, a], [, b]) => Number(isPlaying(a)) - Number(isPlaying(b)));
    for (const [index, taken] of order) {
      const canvas = this.canvas(index);
      const drawn = await camera.draw(taken, canvas, colors, pending);
      pictures[index] = { ...taken, canvas, colors, drawn };
      if (pending) camera.hold();
      pending = undefined;
    }
    this.pictures = pictures;
    this.account = rule.explain(pictures, args);
  }
}
