import type { Look } from '../api.js';
import type { Mounted } from '../sources.js';
import type { Workspace } from '../workspace.js';
import type { Download, Order } from './order.js';
import type { Materials } from './run-order.js';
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

  constructor(
    private readonly workspace: Workspace,
    private readonly hooks: Pick<Materials, 'onProgress' | 'runTasks'>,
  ) {}

  async make(order: Order, look: Look): Promise<Look> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const from = await this.workspace.mounted();
    const { tryOut } = await import('./try-out.js');
    const trial = await tryOut(order, look, this.workspace, { ...this.hooks, signal });
    signal.throwIfAborted();
    if (from !== (await this.workspace.mounted())) throw new Error(CHANGED);
    const [original, result] = [trial.original, trial.result].map((side) => ({ ...from, ...side }));
    this.#kept = { trial, from, original, result };
    return trial.show;
  }

  discard(): void {
    this.#running?.abort();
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

  async #current(): Promise<Kept | undefined> {
    const mounted = await this.workspace.mounted();
    if (this.#kept?.from !== mounted) this.#kept = undefined;
    return this.#kept;
  }
}
