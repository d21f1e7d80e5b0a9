import type { Vec4 } from '../cr2w/maths.js';

export interface GradientStop {
  /** Usually 0 to 1. Stops are in stored order, which need not be sorted. */
  readonly position: number;
  /** sRGB and alpha, 0 to 255. */
  readonly color: Vec4;
}

/** A `.gradient`. */
export interface Gradient {
  readonly stops: readonly GradientStop[];
}

/** An `.hp`: the two ramps that colour a strand of hair. */
export interface HairProfile {
  readonly sampleCount: number;
  readonly strandId: readonly GradientStop[];
  readonly rootToTip: readonly GradientStop[];
}

/** An `.sp`: skin's two specular lobes and its subsurface scattering. */
export interface SkinProfile {
  readonly blurSize: number;
  readonly roughness0: number;
  readonly roughness1: number;
  readonly lobeMix: number;
  /** sRGB, 0 to 255. Absent when the file stores none, because the engine's default is not known. */
  readonly diffuse?: Vec4;
  readonly falloff?: Vec4;
}
