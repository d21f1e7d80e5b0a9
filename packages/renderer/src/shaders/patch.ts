// Puts one of the game's surfaces into three.js's standard shader.
import { MATHS, SURFACE_BASICS } from './common.js';
import { GRADE } from './grade.js';
import { MORE_INFLUENCES, MORE_INFLUENCES_PARS } from './skinning.js';

/** GLSL for the places where a surface differs from three.js's own. */
export interface SurfaceShader {
  /** Its uniforms and functions, among them `Shading readSurface()`. */
  readonly declarations: string;
  /** Changes three.js's `material` before it is lit. */
  readonly material?: string;
  /** Changes `outgoingLight` before its tones are mapped. */
  readonly light?: string;
  /** Turns the finished `gl_FragColor` into what is blended. `clarity` is what the fog leaves. */
  readonly blend?: string;
  /** It uses no light, so the code for that is left out. */
  readonly unlit?: boolean;
}

const VARYINGS = /* glsl */ `
varying vec3 vGamePosition;
varying vec4 vMeshTangent;
varying vec2 vUv;
varying float vHeat;
`;

/** Adds code after each named chunk of a shader. */
const addAfter = (shader: string, additions: Record<string, string | undefined>): string =>
  shader.replace(
    /#include <(\w+)>/g,
    (line, chunk: string) => `${line}\n${additions[chunk] ?? ''}`,
  );

export const patchVertex = (shader: string): string =>
  addAfter(shader, {
    skinning_pars_vertex: /* glsl */ `${MORE_INFLUENCES_PARS}${VARYINGS}
      in vec4 tangent;
      in float heat;`,
    skinbase_vertex: MORE_INFLUENCES,
    project_vertex: /* glsl */ `
      vec4 along = vec4(tangent.xyz, 0.0);
      #ifdef USE_SKINNING
        along = skinMatrix * along;
      #endif
      vMeshTangent = vec4((modelViewMatrix * along).xyz, tangent.w);
      vGamePosition = transformed;
      vUv = uv;
      vHeat = heat;`,
  });

/** A GPU applies no polygon offset to a depth that the shader writes. */
const LOGARITHMIC_OFFSET = /* glsl */ `
#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
  float depth = gl_FragDepth;
  gl_FragDepth = depth + dot(depthOffset, vec2(fwidth(depth), exp2(-23.0)));
#endif
`;

const READ_SURFACE = /* glsl */ `
beginSurface(normal);
Shading surface = readSurface();
diffuseColor *= vec4(surface.albedo, coverage);
totalEmissiveRadiance += glowing;
roughnessFactor = surface.roughness;
metalnessFactor = surface.metalness;
normal = surface.normal;
nonPerturbedNormal = frame[2];
`;

export function patchFragment(shader: string, surface: SurfaceShader): string {
  const { declarations, material, light = '', blend = '', unlit } = surface;
  const lit = unlit ? shader.replace(/#include <lights_fragment_\w+>/g, '') : shader;
  return addAfter(lit, {
    clipping_planes_pars_fragment:
      (blend && '#define BLENDED') + VARYINGS + MATHS + GRADE + SURFACE_BASICS + declarations,
    logdepthbuf_fragment: LOGARITHMIC_OFFSET,
    normal_fragment_maps: READ_SURFACE,
    lights_physical_fragment: material,
    fog_fragment: /* glsl */ `
      #ifdef USE_FOG
        float clarity = 1.0 - fogFactor;
        vec3 fogged = fogColor * fogFactor;
      #else
        float clarity = 1.0;
        vec3 fogged = vec3(0.0);
      #endif
      ${blend}`,
  }).replace(
    '#include <opaque_fragment>',
    (line) => `${light}\noutgoingLight = finishSurface(outgoingLight, surface);\n${line}`,
  );
}
