import type { Lighting } from '../lighting/viewer-lights.js';
import type { VObjectOptions } from '../object/v-object.js';
import type { Theme } from './backdrop.js';

export interface ViewerOptions extends Pick<
  VObjectOptions,
  'textureBudget' | 'partCap' | 'display'
> {
  /** Default `light`. */
  readonly theme?: Theme;
  /** Default `studio`. */
  readonly lighting?: Lighting;
  /** Canvas pixels for each CSS pixel. By default the screen's, up to 2. */
  readonly pixelRatio?: number;
  /** Only `draw` and `snapshot` draw, so a batch of pictures spends no frame between them. */
  readonly manual?: boolean;
}

/** `frame`: one was drawn. `camera`: it moved. `notes`: they changed. */
export type ViewerEvent = 'frame' | 'camera' | 'notes';

export interface ViewerStats {
  /** Drawn since the viewer was made. */
  readonly frames: number;
  readonly programs: number;
  readonly geometries: number;
  readonly textures: number;
  readonly textureBytes: number;
}

export interface SnapshotOptions {
  /** In pixels. By default the canvas's own; one alone keeps the canvas's shape. */
  readonly width?: number;
  readonly height?: number;
}
