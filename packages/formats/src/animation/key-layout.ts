import type { ClipChannel } from './clip.js';

/** A time or a quantised value spans this many steps. */
export const KEY_STEPS = 0xffff;

/** A key's tag: the joint, then the channel, then the sign of a rotation's w. */
export const TAG = { jointMask: 0x1fff, channelShift: 13, negative: 0x8000 } as const;

/** By the tag's two channel bits. No joint key uses the last, so here it stands for tracks. */
export const KEY_CHANNELS: readonly ClipChannel[] = ['translation', 'rotation', 'scale', 'track'];

/** One of the lists of a compressed buffer. A constant key has its tag before its time. */
export interface KeyList {
  readonly countProperty: string;
  readonly bytes: number;
  readonly value: 'quantised' | 'floats' | 'track';
  readonly constant: boolean;
}

/** In stored order. */
export const KEY_LISTS: readonly KeyList[] = [
  { countProperty: 'numAnimKeys', bytes: 10, value: 'quantised', constant: false },
  { countProperty: 'numAnimKeysRaw', bytes: 16, value: 'floats', constant: false },
  { countProperty: 'numConstAnimKeys', bytes: 16, value: 'floats', constant: true },
  { countProperty: 'numTrackKeys', bytes: 8, value: 'track', constant: false },
  { countProperty: 'numConstTrackKeys', bytes: 8, value: 'track', constant: true },
];
