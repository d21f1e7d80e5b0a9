import type { Job } from '../engine/making/order.js';

interface JobWords {
  readonly name: string;
  readonly purpose: string;
  /** What has to be dropped for it. */
  readonly needs: string;
  /** On the button that starts it. */
  readonly action: string;
  /** Over its half of the comparison. */
  readonly result: string;
  /** How to see the difference that it makes. */
  readonly see?: string;
  /** What `replace` means for it, if anything. */
  readonly replace?: string;
}

export const JOBS: Readonly<Record<Job, JobWords>> = {
  refit: {
    name: 'Refit',
    purpose: 'Carries clothes to another body.',
    needs: 'a clothing mod and a body mod',
    action: 'Make the refit',
    result: 'Refit',
    replace: 'Remake the refits that it has',
  },
  support: {
    name: 'Support',
    purpose: 'Adds garment support keys, so that clothes are squeezed under those worn over them.',
    needs: 'a clothing mod or a mesh',
    action: 'Add support keys',
    result: 'With support keys',
    see: 'Put something on over them to see the keys at work.',
    replace: 'Replace the keys that it has',
  },
  weights: {
    name: 'Weights',
    purpose: 'Gives clothes skin weights from the body, so that they bend with V.',
    needs: 'a clothing mod or a mesh',
    action: 'Add weights',
    result: 'With new weights',
    see: 'Choose a pose to see them bend.',
  },
  icons: {
    name: 'Icons',
    purpose: "Draws the inventory icon of each of a mod's items.",
    needs: 'a clothing mod',
    action: 'Make the icons',
    result: 'Icons',
  },
};
