import type { Point } from '../space.js';

/** A cut through the figure. What lies on the side that `normal` points to is taken away. */
export interface Section {
  readonly point: Point;
  readonly normal: Point;
  /** Cuts the body as well as the clothes. */
  readonly cutBody?: boolean;
}

/** How a figure is shown. None of it changes the figure. */
export interface Display {
  /** `layers` gives each garment a flat colour; `heat` paints `heat` on a grey figure. */
  readonly mode: 'materials' | 'layers' | 'heat';
  /** CSS colours by part id, in place of those of `layerColors`. */
  readonly colors: ReadonlyMap<string, string> | null;
  /** By part id, a value for each vertex of each of its chunks, such as a clipping depth. */
  readonly heat: ReadonlyMap<string, readonly (Float32Array | undefined)[]> | null;
  /** The value that gets the hottest colour. */
  readonly heatRange: number;
  /** False leaves the head and the clothes. */
  readonly body: boolean;
  /** The ids of the only parts to draw, as for a picture of one item. */
  readonly only: readonly string[] | null;
  /** From 0 to 1: how far the garments stand aside, innermost nearest. */
  readonly exploded: number;
  readonly section: Section | null;
  /** The id of a part to mark. */
  readonly highlight: string | null;
}

export const DEFAULT_DISPLAY: Display = {
  mode: 'materials',
  colors: null,
  heat: null,
  heatRange: 0.01,
  body: true,
  only: null,
  exploded: 0,
  section: null,
  highlight: null,
};

/** Whether the view looks under or into things, where a cover cannot be trusted to cover. */
export const isRevealing = ({ exploded, section }: Display): boolean =>
  exploded > 0 || section !== null;

export const cutsBody = ({ section }: Display): boolean => section?.cutBody ?? false;

/** Whether two displays draw the same meshes with the same materials. */
export const drawSameThings = (a: Display, b: Display): boolean =>
  a.mode === b.mode &&
  a.body === b.body &&
  a.only?.join('\n') === b.only?.join('\n') &&
  a.colors === b.colors &&
  isRevealing(a) === isRevealing(b) &&
  cutsBody(a) === cutsBody(b);
