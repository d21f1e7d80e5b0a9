import type { Note } from '@v/body-plan';
import type { Figure } from '@v/rig';
import type { Region } from '../object/regions.js';
import type { Theme } from './backdrop.js';
import type { Angles, ViewName } from './orbit-camera.js';
import type { Viewer } from './viewer.js';

/** One picture to take. It is plain data, so it can come from a worker or another process. */
export interface Shot {
  readonly figure: Figure;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly view: ViewName | Angles;
  readonly frame: Region;
  readonly background: Theme;
  /** Default `materials`. */
  readonly color?: 'materials' | 'layers';
  /** A clip. The bind pose when absent. */
  readonly pose?: string;
  /** The ids of the only parts to draw. */
  readonly only?: readonly string[];
}

export interface Picture {
  readonly png: Uint8Array;
  readonly notes: readonly Note[];
}

/**
 * Sets a viewer up for a shot, and takes it. Give pictures a viewer of their own, made with
 * `{ manual: true, pixelRatio: 1 }`, and wait for each before the next.
 */
export async function takePicture(viewer: Viewer, shot: Shot): Promise<Picture> {
  const { width, height, color = 'materials', only = null, pose = null } = shot;
  // At the canvas's own size, a snapshot costs one frame.
  const { style } = viewer.renderer.domElement;
  Object.assign(style, { width: `${width}px`, height: `${height}px` });
  viewer.setTheme(shot.background);
  viewer.setPose(pose);
  // Both go into one load, and the picture is its first frame.
  void viewer.setDisplay({ mode: color, only });
  const { notes } = await viewer.show(shot.figure);
  viewer.frame(shot.frame, shot.view);
  const png = await viewer.snapshot({ width, height });
  return { png: new Uint8Array(await png.arrayBuffer()), notes };
}
