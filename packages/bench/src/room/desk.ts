import type { ItemList } from './item-list.js';
import type { Room } from './room.js';

export type TabId =
  'wardrobe' | 'body' | 'files' | 'make' | 'layers' | 'trace' | 'clipping' | 'notes' | 'check';

export const CHOOSING: readonly TabId[] = ['wardrobe', 'body', 'files', 'make'];
export const INSPECTING: readonly TabId[] = ['layers', 'trace', 'clipping', 'notes', 'check'];

/** The room, with the pieces of its page that last from one render to the next. */
export interface Desk {
  readonly room: Room;
  readonly stage: HTMLElement;
  /** Beside it in a comparison. */
  readonly originalStage: HTMLElement;
  readonly itemList: ItemList;
  /** The tabs that have been opened, the latest first. Each panel shows the latest of its own. */
  readonly tabHistory: readonly TabId[];
  /** There is room for one panel only. */
  readonly narrow: boolean;
  readonly dragging: boolean;
  openTab(tab: TabId): void;
}
