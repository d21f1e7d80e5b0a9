import { GLSL3, type IUniform, RawShaderMaterial, type ShaderMaterialParameters } from 'three';
import { BODY } from '../shaders/body.js';
import { DECAL } from '../shaders/decal.js';
import { DEPTH_FRAGMENT, DEPTH_VERTEX } from '../shaders/depth.js';
import { FILM, TRANSMIT } from '../shaders/film.js';
import { MULTILAYER, PACK_FRAGMENT } from '../shaders/multilayer.js';
import { SCREEN_VERTEX } from '../shaders/raw.js';
import { STANDARD } from '../shaders/standard.js';

export type Uniforms = Record<string, IUniform>;

/** The programs that draw a figure. Each is three.js's standard shader with a surface put in. */
export const SURFACE_PROGRAMS = {
  standard: STANDARD,
  body: BODY,
  multilayer: MULTILAYER,
  decal: DECAL,
  transmit: TRANSMIT,
  film: FILM,
};

export type SurfaceProgram = keyof typeof SURFACE_PROGRAMS;

/** These need no light. They are raw, so that three.js makes no variants of them. */
const RAW_PROGRAMS = {
  depth: [DEPTH_VERTEX, DEPTH_FRAGMENT],
  pack: [SCREEN_VERTEX, PACK_FRAGMENT],
} as const;

export function createRawMaterial(
  name: keyof typeof RAW_PROGRAMS,
  settings: ShaderMaterialParameters = {},
): RawShaderMaterial {
  const [vertexShader, fragmentShader] = RAW_PROGRAMS[name];
  return new RawShaderMaterial({
    name,
    glslVersion: GLSL3,
    vertexShader,
    fragmentShader,
    ...settings,
  });
}

/** Its samplers are set, since one that is not may point at a shadow map, which is an error. */
export const createPackMaterial = (): RawShaderMaterial =>
  createRawMaterial('pack', {
    uniforms: toUniforms({ mainMap: null, extraMap: null, packing: 0 }),
    depthTest: false,
  });

export const toUniforms = <Values extends object>(
  values: Values,
): { [Name in keyof Values]: IUniform<Values[Name]> } =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])) as never;
