// Where the releases of three.js that the peer range admits differ.
import { REVISION } from 'three';

const since = (release: number): boolean => parseInt(REVISION, 10) >= release;

/** GLSL that ends a sum of light counts. */
export const PLUS_SUN_LIGHTS = since(186) ? '+ NUM_SUN_LIGHTS' : '';

/** GLSL that ends a product, and gives a highlight the light that bounces more than once. */
export const TIMES_MULTISCATTER = since(186) ? '* material.multiScatteringCompensation' : '';

/** In a reversed depth buffer a polygon offset must change sign. Later releases see to that. */
export const REVERSED_OFFSET_SIGNS = { factor: since(183) ? 1 : -1, units: since(187) ? 1 : -1 };
