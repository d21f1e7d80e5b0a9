import type { Note } from '@v/body-plan';
import type { Angles, Region, Theme, ViewName } from '@v/renderer';
import type { Figure } from '@v/rig';

export interface PictureSettings {
  readonly width: number;
  readonly height: number;
  readonly view: ViewName | Angles;
  readonly frame: Region;
  readonly color?: 'materials' | 'layers';
  readonly background: Theme;
  readonly pose?: string;
}

/** What the page is sent. */
export interface RenderJob extends PictureSettings {
  readonly figure: Figure;
  /** The ids of the only parts to draw. */
  readonly only?: readonly string[];
}

export interface Picture {
  readonly png: Uint8Array;
  readonly notes: readonly Note[];
}

/** What the page sends back. */
export type RenderResult = Picture | { readonly error: string };
