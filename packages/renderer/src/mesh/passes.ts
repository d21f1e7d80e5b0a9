// How each kind of surface is drawn: with which programs, in which order, and blended how.
import {
  CustomBlending,
  type MaterialParameters,
  OneFactor,
  OneMinusSrcAlphaFactor,
  SrcColorFactor,
  ZeroFactor,
} from 'three';
import type { SurfaceProgram } from '../gpu/programs.js';
import { BODY_KINDS } from '../shaders/body.js';
import type { Surface } from '../surface/surface.js';

export interface Pass {
  readonly program: SurfaceProgram;
  readonly settings?: MaterialParameters;
  /** Uniforms of this pass alone. */
  readonly values?: Record<string, unknown>;
}

const BLENDED = { transparent: true, depthWrite: false, blending: CustomBlending };

/**
 * The settings that each program always has. three.js compiles a variant for some of them, so a
 * pass never changes the side, the blending mode or alpha to coverage.
 */
export const PROGRAM_SETTINGS: Record<SurfaceProgram, MaterialParameters> = {
  standard: {},
  multilayer: {},
  body: { alphaToCoverage: true },
  decal: { ...BLENDED, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor },
  transmit: {
    ...BLENDED,
    blendSrc: ZeroFactor,
    blendDst: SrcColorFactor,
    blendSrcAlpha: OneFactor,
    blendDstAlpha: OneMinusSrcAlphaFactor,
  },
  film: { ...BLENDED, blendSrc: OneFactor, blendDst: OneFactor },
};

const bodyPass = (kind: keyof typeof BODY_KINDS): Pass => ({
  program: 'body',
  values: { bodyKind: BODY_KINDS[kind] },
});

const FILM: readonly Pass[] = [{ program: 'transmit' }, { program: 'film' }];

export const PASSES: Record<Surface['kind'], readonly Pass[]> = {
  standard: [{ program: 'standard' }],
  skin: [bodyPass('skin')],
  multilayer: [{ program: 'multilayer' }],
  eye: [bodyPass('eye')],
  hair: [bodyPass('hair')],
  decal: [{ program: 'decal' }],
  glass: FILM,
  'eye-shell': FILM,
};

/**
 * A cover's solid part is drawn along with the opaque things, before all of it is blended. three.js
 * shows no transparent thing through a transmissive one, and a pane that writes depth hides them.
 * It writes depth, so that no order of drawing puts the skin on top.
 */
export const COVER_PASSES: readonly Pass[] = [
  {
    program: 'decal',
    settings: { transparent: false, depthWrite: true },
    values: { solidOnly: true },
  },
  { program: 'decal', settings: { depthWrite: true } },
];

const withOffset =
  (factor: number, units: number) =>
  (pass: Pass): Pass => ({
    ...pass,
    settings: { ...pass.settings, polygonOffset: true },
    values: { ...pass.values, depthOffset: [factor, units] },
  });

/** Keeps a decal in front of its surface. With more, it shows through tight clothes in a small picture. */
export const lift = withOffset(-1 / 8, -4);
/** A cover needs more room than that, or skin speckles through it, so covered skin gives way. */
export const recede = withOffset(3 / 8, 0);
/** Pushes the inside of a garment back, or it would speckle through at the outline. */
export const sink = withOffset(2, 2);
