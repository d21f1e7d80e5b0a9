import type { JobOptions } from '../job.js';
import type { TaggedBody } from './targets.js';
import type { RefitTask, RefitTaskResult } from './task.js';

export interface RefitOptions extends JobOptions {
  readonly to: readonly TaggedBody[];
  /** The body that the input was made for. The game's own when absent. */
  readonly from?: TaggedBody;
  /** Also makes the refits that the mod has already. */
  readonly replace?: boolean;
  /** Solves this many times from scratch, and reports the least time. */
  readonly repeat?: number;
  /**
   * Does the independent tasks, as on other threads, each of which has a `RefitSolver`. It calls
   * `onDone` for each. When absent, they run here in turn.
   */
  readonly runTasks?: (
    tasks: readonly RefitTask[],
    onDone: (task: RefitTask) => void,
  ) => Promise<RefitTaskResult[]>;
}
