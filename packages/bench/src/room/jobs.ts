import type { Job } from '../engine/making/order.js';

interface JobWords {
  readonly name: string;
  readonly purpose: string;
  /** On the button that starts it. */
  readonly action: string;
  /** Over its half of the comparison. */
  readonly result: string;
  /** What `replace` means for it. */
  readonly replace: string;
}

export const JOBS: Readonly<Record<Job, JobWords>> = {
  refit: {
    name: 'Refit',
    purpose: 'Carries clothes to another body.',
    action: 'Make the refit',
    result: 'Refit',
    replace: 'Remake the refits that it has',
  },
};
