import type { Creator, CreatorOption } from '@v/body-plan';
import type { Note } from '../notes.js';

/** An active creator option with its choice made: an `(app, definition)` pair, or a morph. */
export interface Descriptor extends Omit<CreatorOption, 'components' | 'broken'> {
  readonly appearance?: { readonly app: string; readonly definition: string };
}

/** The creator's results for every group, as a save holds them. */
export interface Described extends Creator {
  readonly options: readonly Descriptor[];
  /** Of the choices made, such as the hair's colour and length. */
  readonly tags: readonly string[];
  readonly notes: readonly Note[];
}
