import type { IconShot, JobProgress, TakePicture } from '@v/workshop';
import type { EngineEvent, Look } from '../api.js';
import type { Mounted, Sources } from '../sources.js';
import type { Workspace } from '../workspace.js';
import type { Download, Order, Photo } from './order.js';
import type { Trial } from './try-out.js';

const CHANGED = 'The files changed meanwhile. Make it again.';

interface Kept {
  readonly trial: Trial;
  /** The files that it was made from. */
  readonly from: Mounted;
  readonly original: Mounted;
  readonly result: Mounted;
}

/** Runs one workshop job at a time, and keeps its result for as long as the files stay the same. */
export class Maker {
  #running?: AbortController;
  #kept?: Kept;
  #shots = 0;
  /** Takes the picture that was last asked of the page. */
  #receive?: (photo: Photo) => void;

  constructor(
    private readonly workspace: Workspace,
    private readonly emit: (event: EngineEvent) => void,
    private readonly runTasks: Sources['runTasks'],
  ) {}

  async make(order: Order, look: Look): Promise<Look> {
    this.#stop();
    const { signal } = (this.#running = new AbortController());
    const from = await this.workspace.mounted();
    const { tryOut } = await import('./try-out.js');
    const onProgress = (progress: JobProgress): void => {
      // Tasks on other threads know no signal, and stop only here.
      signal.throwIfAborted();
      this.emit({ type: 'making', progress });
    };
    const trial = await tryOut(order, look, this.workspace, {
      signal,
      onProgress,
      runTasks: this.runTasks,
      takePicture: (shot) => this.#askPage(shot, signal),
    });
    signal.throwIfAborted();
    if (from !== (await this.workspace.mounted())) throw new Error(CHANGED);
    const [original, result] = [trial.original, trial.result].map((side) => ({ ...from, ...side }));
    this.#kept = { trial, from, original, result };
    return trial.show;
  }

  handPhoto(shot: number, photo: Photo): void {
    if (shot === this.#shots) this.#receive?.(photo);
  }

  discard(): void {
    this.#stop();
    this.#kept = undefined;
  }

  async trial(): Promise<Trial | undefined> {
    return (await this.#current())?.trial;
  }

  /** The workspace's files, or one side of the comparison while there is one. */
  async mounted(side: 'original' | 'result'): Promise<Mounted> {
    return (await this.#current())?.[side] ?? this.workspace.mounted();
  }

  async download(): Promise<Download> {
    const trial = await this.trial();
    if (!trial) throw new Error(CHANGED);
    return trial.download();
  }

  #stop(): void {
    this.#running?.abort();
    this.#receive?.({ failure: 'It was stopped.' });
  }

  /** Only the page can draw. */
  async #askPage(shot: IconShot, signal: AbortSignal): ReturnType<TakePicture> {
    signal.throwIfAborted();
    const photo = await new Promise<Photo>((resolve) => {
      this.#receive = resolve;
      this.emit({ type: 'shot', number: ++this.#shots, shot });
    });
    if ('failure' in photo) throw new Error(photo.failure);
    return photo;
  }

  async #current(): Promise<Kept | undefined> {
    const mounted = await this.workspace.mounted();
    if (this.#kept?.from !== mounted) this.#kept = undefined;
    return this.#kept;
  }
}
