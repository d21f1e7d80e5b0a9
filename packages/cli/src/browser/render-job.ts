import type { Note } from '@v/body-plan';
import type { Figure } from '@v/rig';

export interface PictureSettings {
  readonly width: number;
  readonly height: number;
  readonly view: 'front' | 'three-quarter' | 'left' | 'right' | 'back';
  readonly frame: 'body' | 'head' | 'torso' | 'legs' | 'feet';
  readonly color?: 'materials' | 'layers';
  readonly background: 'light' | 'dark' | 'transparent';
  readonly pose?: string;
}

/** What the page is sent. */
export interface RenderJob extends PictureSettings {
  readonly figure: Figure;
}

export interface Picture {
  readonly png: Uint8Array;
  readonly notes: readonly Note[];
}

/** What the page sends back. */
export type RenderResult = Picture | { readonly error: string };
