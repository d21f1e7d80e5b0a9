import { PLUS_SUN_LIGHTS, TIMES_MULTISCATTER } from '../three-release.js';

/**
 * How skin, and what lies on it, answers one lamp. With one lobe and no scatter it gives what
 * three.js's standard material does.
 */
export const SUBSURFACE_LIGHT = /* glsl */ `
// The second highlight's roughness as a multiple of the first's, and the weight of each.
vec2 secondLobe = vec2(1.0, 0.5);
// How far each channel bleeds past the edge of the light.
vec3 wrap = vec3(0.0);

// Takes a skin profile's lobes, and gives the roughness of the first.
float splitLobes(float roughness, vec3 lobes) {
  secondLobe = vec2(lobes.y / max(lobes.x, 1e-3), lobes.z);
  return roughness * lobes.x;
}

float highlightLobe(float roughness, float nh, float nl, float nv) {
  float alpha = pow2(clamp(roughness, 0.045, 1.0));
  return V_GGX_SmithCorrelated(alpha, nl, nv) * D_GGX(alpha, nh);
}

void lightSubsurface(IncidentLight lamp, vec3 normal, PhysicalMaterial material, inout ReflectedLight reflected) {
  vec3 halfway = normalize(lamp.direction + view);
  float facing = dot(normal, lamp.direction);
  float nl = saturate(facing), nh = saturate(dot(normal, halfway)), nv = saturate(dot(normal, view));
  float lobes = highlightLobe(material.roughness, nh, nl, nv) + highlightLobe(material.roughness * secondLobe.x, nh, nl, nv);
  float grazing = F_Schlick(0.0, 1.0, saturate(dot(view, halfway)));
  vec3 fresnel = mix(material.specularColorBlended, vec3(1.0), grazing);
  reflected.directSpecular += lamp.color * nl * secondLobe.y * lobes * fresnel ${TIMES_MULTISCATTER};

  // Light that entered the skin comes out past the terminator, red most.
  vec3 softened = mix(vec3(facing), vec3(dot(frame[2], lamp.direction)), wrap);
  vec3 band = clamp(softened + wrap, vec3(0.0), 2.0 * wrap);
  vec3 entered = max(softened, band * band / max(4.0 * wrap, 1e-4)) * (1.0 - grazing) * (1.0 - material.specularColor);
  reflected.directDiffuse += lamp.color * entered * BRDF_Lambert(material.diffuseContribution);
}
`;

/**
 * three.js writes its answer to a lamp out once for each lamp, which is slow to compile. So it only
 * lists its lamps here, with their falloff and shadows, and one loop answers them.
 */
export const GATHER_LAMPS = /* glsl */ `
#define LAMP_COUNT (NUM_POINT_LIGHTS + NUM_SPOT_LIGHTS + NUM_DIR_LIGHTS ${PLUS_SUN_LIGHTS})
uniform float lampSize;
mat2x3 lamps[LAMP_COUNT + 1];
int lampCount = 0;
#undef RE_Direct
#define RE_Direct(lamp, position, normal, view, coat, material, reflected) lamps[lampCount++] = mat2x3(lamp.color, lamp.direction)
`;

/** A surface with an answer of its own defines `OWN_LIGHT` and `lightSurface`. */
export const ANSWER_LAMPS = /* glsl */ `
PhysicalMaterial widened = material;
widened.roughness = min(sqrt(pow2(material.roughness) + lampSize), 1.0);
for (int i = 0; i < lampCount; i++) {
  IncidentLight lamp = IncidentLight(lamps[i][0], lamps[i][1], true);
  #ifdef OWN_LIGHT
    lightSurface(lamp, normal, widened, reflectedLight);
  #else
    RE_Direct_Physical(lamp, geometryPosition, normal, geometryViewDir, geometryClearcoatNormal, widened, reflectedLight);
  #endif
}
`;
