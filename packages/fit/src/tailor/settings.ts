import { CLEAR, type Contact } from './contacts/contact.js';

export interface Settings {
  /** The room to make where layers touch, in metres, from 0.0005 to 0.02: 0.002 unless given. */
  readonly gap: number;
  /**
   * The ratio by which an edge may grow or shrink, 1 or more: 1.3 unless given. It yields where
   * the cloth could not otherwise clear what is under it.
   */
  readonly maxStretch: number;
}

export function settingsOf({ gap = 0.002, maxStretch = 1.3 }: Partial<Settings>): Settings {
  if (!(gap >= 0.0005 && gap <= 0.02)) {
    throw new RangeError(`gap must be from 0.0005 to 0.02 metres, but is ${gap}`);
  }
  if (!(maxStretch >= 1))
    throw new RangeError(`maxStretch must be 1 or more, but is ${maxStretch}`);
  return { gap, maxStretch };
}

/**
 * Clipping of up to this area, in square metres, is no reason to alter a garment. More is allowed in
 * a pose, since what mends it there changes every other pose too.
 */
export const unnoticedIn = (pose: number): number => (pose > 0 ? 2e-4 : 0.6e-4);

/** The move that leaves a full gap. It falls to 0 where a contact counts as clear. */
export const depthToClear = ({ penetration }: Contact, gap: number): number =>
  Math.min(penetration + gap, (penetration + CLEAR * gap) / (1 - CLEAR));
