import { GLSL3, type IUniform, RawShaderMaterial, type ShaderMaterialParameters } from 'three';
import { BODY_FRAGMENT } from '../shaders/body.js';
import { DECAL_FRAGMENT } from '../shaders/decal.js';
import { FILM_FRAGMENT, TRANSMIT_FRAGMENT } from '../shaders/film.js';
import { MULTILAYER_FRAGMENT, PACK_FRAGMENT } from '../shaders/multilayer.js';
import { STANDARD_FRAGMENT } from '../shaders/standard.js';
import { DEPTH_FRAGMENT, DEPTH_VERTEX, SCREEN_VERTEX, SURFACE_VERTEX } from '../shaders/vertex.js';

export type Uniforms = Record<string, IUniform>;

/**
 * Every program that a figure can need. They are raw, so that three.js makes no variant of them
 * for lights, sides, skins or targets.
 */
export const PROGRAMS = {
  depth: [DEPTH_VERTEX, DEPTH_FRAGMENT],
  pack: [SCREEN_VERTEX, PACK_FRAGMENT],
  standard: [SURFACE_VERTEX, STANDARD_FRAGMENT],
  body: [SURFACE_VERTEX, BODY_FRAGMENT],
  multilayer: [SURFACE_VERTEX, MULTILAYER_FRAGMENT],
  decal: [SURFACE_VERTEX, DECAL_FRAGMENT],
  transmit: [SURFACE_VERTEX, TRANSMIT_FRAGMENT],
  film: [SURFACE_VERTEX, FILM_FRAGMENT],
} as const;

export type ProgramName = keyof typeof PROGRAMS;

export function createMaterial(
  name: ProgramName,
  settings: ShaderMaterialParameters = {},
): RawShaderMaterial {
  const [vertexShader, fragmentShader] = PROGRAMS[name];
  return new RawShaderMaterial({
    name,
    glslVersion: GLSL3,
    vertexShader,
    fragmentShader,
    ...settings,
  });
}

export const toUniforms = <Values extends object>(
  values: Values,
): { [Name in keyof Values]: IUniform<Values[Name]> } =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])) as never;
