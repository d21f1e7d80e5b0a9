// Puts one of the game's surfaces into three.js's standard shader.
import { MATHS, SURFACE_BASICS } from './common.js';
import { ANSWER_LAMPS, GATHER_LAMPS } from './direct-light.js';
import { SKINNING } from './skinning.js';
import { VIEWER_LOOK } from './viewer-look.js';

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

/** Puts code in place of a shader's named chunks. In that code, `$&` stands for the chunk itself. */
const rewrite = (shader: string, changes: Record<string, string>): string =>
  shader.replace(
    /#include <(\w+)>/g,
    (line, chunk: string) => changes[chunk]?.replace('$&', `\n${line}\n`) ?? line,
  );

export const patchVertex = (shader: string): string =>
  rewrite(shader, {
    skinning_pars_vertex: /* glsl */ `$&${SKINNING}${VARYINGS}
      in vec4 tangent;
      in float heat;`,
    skinbase_vertex: 'mat4x3 skinMatrix = blendBones();',
    skinnormal_vertex: 'objectNormal = mat3(skinMatrix) * objectNormal;',
    skinning_vertex: /* glsl */ `
      vGamePosition = transformed = skinMatrix * vec4(transformed, 1.0);
      vMeshTangent = vec4(mat3(modelViewMatrix) * (mat3(skinMatrix) * tangent.xyz), tangent.w);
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

const FOG_SHARES = /* glsl */ `
#ifdef USE_FOG
  float clarity = 1.0 - fogFactor;
  vec3 fogged = fogColor * fogFactor;
#else
  float clarity = 1.0;
  vec3 fogged = vec3(0.0);
#endif
`;

export function patchFragment(shader: string, surface: SurfaceShader): string {
  const { declarations, material = '', light = '', blend = '', unlit } = surface;
  const defines = blend && '#define BLENDED';
  return rewrite(shader, {
    clipping_planes_pars_fragment: `$&${defines}${VARYINGS}${MATHS}${VIEWER_LOOK}${SURFACE_BASICS}${declarations}${GATHER_LAMPS}`,
    logdepthbuf_fragment: `$&${LOGARITHMIC_OFFSET}`,
    normal_fragment_maps: READ_SURFACE,
    lights_physical_fragment: `$&${material}`,
    lights_fragment_begin: `$&${ANSWER_LAMPS}`,
    lights_fragment_maps:
      '$&radiance += mirrorSoftboxes(reflect(-view, normal), material.roughness);',
    ...(unlit && { lights_fragment_begin: '', lights_fragment_maps: '', lights_fragment_end: '' }),
    opaque_fragment: `${light}\noutgoingLight = finishSurface(outgoingLight, surface);$&`,
    fog_fragment: `$&${FOG_SHARES}${blend}`,
  });
}
